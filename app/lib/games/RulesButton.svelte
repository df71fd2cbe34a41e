<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import type { GameEntry } from './definition.ts';
  import { t } from './games.messages.ts';

  let { entry }: { entry: GameEntry } = $props();
  let open = $state(false);
  const load = async () => ({ default: (await entry.load()).default.Rules });
</script>

<Button size="small" icon="book" label={t.rulesOf(entry.name())} onclick={() => (open = true)}>
  {t.rules}
</Button>
<Dialog bind:open title={t.rulesOf(entry.name())}><Lazy {load} props={{}} /></Dialog>
