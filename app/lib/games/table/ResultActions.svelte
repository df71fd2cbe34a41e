<script lang="ts">
  import { goto } from '$app/navigation';
  import { mutation } from '../../api/index.ts';
  import { common } from '../../i18n/index.ts';
  import { homePath } from '../../shell/nav.ts';
  import Button from '../../ui/Button.svelte';
  import { justAppeared } from './double-tap.svelte.ts';
  import type { GameFields } from '../fields.ts';
  import { t } from '../games.messages.ts';
  import { isInvitation } from '../lists/summary.ts';
  import { Accept, Acknowledge, Rematch } from '../mutations.ts';

  let { game }: { game: GameFields } = $props();
  const acknowledge = mutation(Acknowledge, { prefersSocket: true });
  const accept = mutation(Accept);
  const rematch = mutation(Rematch);
  const unread = $derived(!game.acknowledged && game.players.some(({ isViewer }) => isViewer));
  const markRead = async () => !unread || acknowledge.run({ gameId: game.id });

  const settling = justAppeared();

  async function done() {
    if (await markRead()) await goto(homePath());
  }

  async function again() {
    const next = (await rematch.run({ gameId: game.id }))?.gameRematch;
    if (!next) return;
    // Someone else asked first, and asking too is accepting.
    if (isInvitation(next)) await accept.run({ gameId: next.id });
    if (await markRead()) await goto(`/game/${next.id}`);
  }
</script>

<div>
  {#if game.canRematch}
    <Button size="large" variant="primary" busy={settling.current || rematch.pending} onclick={again}>
      {t.again}
    </Button>
  {/if}
  <Button size="large" busy={settling.current || acknowledge.pending} onclick={done}>
    {unread ? t.done : common.back}
  </Button>
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 15rem);
    grid-auto-flow: column;
    gap: var(--space-3);
    justify-content: center;
  }
</style>
