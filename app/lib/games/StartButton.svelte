<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import type { GameEntry } from './definition.ts';
  import { t } from './games.messages.ts';

  let { entry }: { entry: GameEntry } = $props();
  let open = $state(false);
  const title = $derived(`${t.newGame}: ${entry.name()}`);
</script>

<Button variant="primary" size="small" icon="plus" label={title} onclick={() => (open = true)}>
  {t.newGame}
</Button>
<Dialog bind:open {title}><Lazy load={entry.startForm} props={{}} /></Dialog>
