<!-- @component Everyone's total at a glance. Screen readers have the scoreboard, so they skip this. -->
<script lang="ts">
  import { common } from '$lib/i18n/index.ts';
  import { nameOf } from '../../names.ts';
  import { hasOneSeat } from '../../outcome.ts';
  import { type Game, seatsOf } from '../documents.ts';

  let { game }: { game: Game } = $props();
</script>

<div class="totals" aria-hidden="true" data-testid="totals">
  {#each seatsOf(game) as { player, total, left } (player.id)}
    <div class={{ toMove: player.id === game.turn?.id, left }}>
      {const name = $derived(player.isViewer && hasOneSeat(game) ? common.you : nameOf(player))}
      <!-- The number that tells namesakes apart is never cut off. -->
      {const number = $derived(/ \(?\d+\)?$/.exec(name)?.[0] ?? '')}
      <span><bdi>{name.slice(0, name.length - number.length)}</bdi>{number}</span>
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

  span {
    display: flex;
    justify-content: center;
    min-width: 0;
    color: var(--muted);
    font-size: 0.8rem;
    white-space: pre;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .toMove {
    outline: 2px solid var(--brass);
    outline-offset: -2px;
  }

  .left {
    text-decoration: line-through;
  }
</style>
