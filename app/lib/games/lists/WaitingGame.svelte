<!-- @component Points to a game that waits for the viewer elsewhere, with their clock if it runs. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { t } from '../games.messages.ts';
  import { otherPlayers } from '../outcome.ts';
  import Countdown from '../table/Countdown.svelte';
  import { type GameSummary, pathOf } from './summary.ts';

  let { game }: { game: GameSummary } = $props();
</script>

<p class="small no-print">
  <b role="status">{t.anotherGame(otherPlayers(game))}</b>
  {#if game.deadline && game.turn?.isViewer}<Countdown deadline={game.deadline} mine />{/if}
  <Button size="small" variant="primary" href={pathOf(game)}>{t.open}</Button>
</p>

<style>
  p {
    position: sticky;
    top: var(--space-1);
    z-index: 5;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    max-width: 50rem;
    margin: 0 auto var(--space-3);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--info-soft);
    box-shadow: var(--shadow);
    line-height: 1.25;
  }

  b {
    flex: 1;
    overflow-wrap: anywhere;
  }

  p > :global(a) {
    flex: none;
  }
</style>
