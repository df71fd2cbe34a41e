<!-- @component The two answers to an invitation. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { mutation } from '../../api/index.ts';
  import Button from '../../ui/Button.svelte';
  import { t } from '../games.messages.ts';
  import { Accept, Leave } from '../mutations.ts';

  let { gameId, size }: { gameId: string; size: 'small' | 'large' } = $props();
  const accept = mutation(Accept);
  const decline = mutation(Leave);
  const busy = $derived(accept.pending || decline.pending);

  async function join() {
    const path = `/game/${gameId}`;
    if ((await accept.run({ gameId })) && page.url.pathname !== path) await goto(path);
  }
</script>

<Button {size} {busy} variant="primary" onclick={join}>{t.join}</Button>
<Button {size} {busy} onclick={() => decline.run({ gameId })}>{t.decline}</Button>
