<script lang="ts">
  import type { GameEntry } from '../games/definition.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { t } from './bots.messages.ts';

  let { entry }: { entry: GameEntry } = $props();
  let open = $state(false);
  const title = $derived(t.practiseGame(entry.name()));
</script>

<Button size="small" icon="bot" label={title} onclick={() => (open = true)}>{t.practise}</Button>
<Dialog bind:open {title}>
  <Lazy load={() => import('./PracticeForm.svelte')} props={{ typename: entry.typename }} />
</Dialog>
