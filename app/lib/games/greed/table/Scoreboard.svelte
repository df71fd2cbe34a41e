<script lang="ts">
  import { common } from '$lib/i18n/index.ts';
  import Badge from '$lib/ui/Badge.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import type { Tone } from '$lib/ui/tone.ts';
  import { t as games } from '../../games.messages.ts';
  import { takesPart } from '../../lists/summary.ts';
  import { hasOneSeat } from '../../outcome.ts';
  import { type Game, rulesOf, type Seat, seatsOf } from '../documents.ts';
  import { t } from '../greed.messages.ts';
  import { nameOf } from '../../names.ts';

  let { game }: { game: Game } = $props();
  const { goal, entry } = $derived(rulesOf(game));
  const ended = $derived(!game.turn);
  const seats = $derived(
    ended
      ? seatsOf(game).toSorted((a, b) => b.total - a.total || +takesPart(b.player) - +takesPart(a.player))
      : seatsOf(game),
  );
  const placeOf = ({ total }: Seat) => 1 + seats.filter((other) => other.total > total).length;
  const share = (points: number) => `${(100 * points) / goal}%`;

  function standing({ player, left, entered }: Seat): [string, Tone] | undefined {
    if (player.invitation === 'DECLINED') return [t.declined, 'neutral'];
    if (player.invitation === 'UNANSWERED') return [t.unanswered, 'neutral'];
    if (player.invitation === 'PENDING') return [t.invited, 'neutral'];
    if (left) return [player.departure === 'TIMED_OUT' ? t.timedOut : t.left, 'danger'];
    if (player.id === game.winner?.id) return [t.winner, 'accent'];
    if (ended) return undefined;
    if (player.id === game.turn?.id) return [t.playing, 'warning'];
    return [entered || entry === 0 ? t.waiting : t.notEntered, 'neutral'];
  }
</script>

<Panel title={ended ? t.standings : t.players(goal)}>
  {#snippet actions()}<Badge>{t.round(game.round)}</Badge>{/snippet}
  <ol class="plain stack">
    {#each seats as seat (seat.player.id)}
      {const badge = $derived(standing(seat))}
      {const atStake = $derived(seat.player.id === game.turn?.id ? game.turnPoints : 0)}
      <li>
        <span class="row">
          <b class={{ muted: seat.left }}>
            {ended && takesPart(seat.player) ? `${placeOf(seat)}. ` : ''}{nameOf(seat.player)}
          </b>
          {#if seat.player.isViewer && hasOneSeat(game)}<Badge tone="info">{common.you}</Badge>{/if}
          {#if seat.player.isBot}<Badge icon="bot">{games.bot}</Badge>{/if}
          {#if badge}<Badge tone={badge[1]}>{badge[0]}</Badge>{/if}
        </span>
        <b class="number">
          {seat.total}{#if atStake}<span class="small muted">&nbsp;+{atStake}</span>{/if}
        </b>
        <span class="bar">
          <i style:width={share(seat.total)}></i><i class="stake" style:width={share(atStake)}></i>
        </span>
      </li>
    {/each}
  </ol>
</Panel>

<style>
  ol {
    --gap: var(--space-3);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
    align-items: end;
  }

  .row {
    --gap: 0 var(--space-2);
    overflow-wrap: anywhere;
  }

  .bar {
    display: flex;
    grid-column: 1 / -1;
    height: 0.55rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--sunken);
  }

  i {
    flex: none;
    background: var(--series-1);
    transition: width 0.5s var(--ease);
  }

  .stake {
    background: repeating-linear-gradient(-45deg, var(--series-2) 0 4px, var(--warning-soft) 4px 6px);
  }
</style>
