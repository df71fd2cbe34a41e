<!-- @component Everyone's total at a glance. Screen readers have the scoreboard, so they skip this. -->
<script lang="ts">
  import { common } from '$lib/i18n/index.ts';
  import { nameOf } from '../../names.ts';
  import { hasOneSeat } from '../../outcome.ts';
  import type { Game } from '../documents.ts';

  let { game }: { game: Game } = $props();
</script>

<div class="totals" aria-hidden="true" data-testid="totals">
  {#each game.seats as { player, total, left } (player.id)}
    <div class={{ toMove: player.id === game.turn?.id, left }}>
      <bdi>{player.isViewer && hasOneSeat(game) ? common.you : nameOf(player)}</bdi>
      <b class="number">{total}</b>
    </div>
  {/each}
</div>

<style>
  .totals {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3rem, 1fr));
    gap: var(--space-1);
    width: min(100%, 30rem);
    margin-inline: auto;
    line-height: 1.25;
    text-align: center;
  }

  .totals > div {
    display: grid;
    padding: var(--space-1) 2px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  bdi {
    overflow: hidden;
    color: var(--muted);
    font-size: 0.8rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .toMove {
    outline: 2px solid var(--brass);
    outline-offset: -2px;
  }

  .left {
    text-decoration: line-through;
  }
</style>
