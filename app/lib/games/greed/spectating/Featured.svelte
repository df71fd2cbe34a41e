<script lang="ts">
  import Die from '$lib/ui/pieces/Die.svelte';
  import type { SpectatorProps } from '../../spectating/spectating.ts';
  import Track from '../../spectating/Track.svelte';
  import { endings, t } from '../greed.messages.ts';
  import type { Game } from './documents.ts';

  /** More seats than this go in two columns, without their bars. */
  const ROOMY = 4;

  let { game, names, turn, winner }: SpectatorProps<Game> = $props();
  const { lastThrow: thrown, lastTurn, turnPoints, diceLeft, rules, seats } = $derived(game);
  const scoring = $derived(new Set(thrown?.combinations.flatMap(({ positions }) => positions)));

  const news = $derived.by(() => {
    if (turnPoints > 0) return t.atStake(turnPoints, diceLeft);
    if (!lastTurn || lastTurn.ending === 'LEFT') return '';
    const name = names[seats.findIndex(({ player }) => player.id === lastTurn.player.id)] ?? '';
    return endings[lastTurn.ending](name, lastTurn.points, rules);
  });
</script>

<div class="greed">
  {#key `${thrown?.player.id} ${thrown?.dice}`}
    <div class="dice" data-testid="dice">
      {#each thrown?.dice ?? { length: diceLeft } as face, position (position)}
        <span
          class={{ scores: scoring.has(position), idle: thrown }}
          style:animation-delay="{position * 35}ms"
        >
          <Die face={thrown ? Number(face) : 0} label={thrown ? String(face) : undefined} />
        </span>
      {/each}
    </div>
  {/key}
  <p class={['number', { stake: turnPoints > 0 }]}><span>{news}</span></p>
  <ol class={['plain', 'number', { crowded: seats.length > ROOMY }]}>
    {#each seats as { total, left }, seat (seat)}
      <li class={{ lit: seat === turn || seat === winner, left }}>
        <bdi>{names[seat]}</bdi>
        {#if seats.length <= ROOMY}
          <Track goal={rules.goal} points={total} atStake={seat === turn ? turnPoints : 0} />
        {/if}
        <b>{total}</b>
      </li>
    {/each}
  </ol>
</div>

<style>
  .greed {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
    align-content: space-evenly;
  }

  .dice {
    --die-size: min(2.5em, 11vw);
    display: flex;
    gap: 0.45em;
    justify-content: center;
    padding-top: 0.3em;
  }

  .dice span {
    border-radius: 22%;
    animation: tumble 0.4s var(--ease) backwards;
  }

  .idle {
    opacity: 0.72;
    transform: scale(0.88);
  }

  .scores {
    outline: 0.13em solid var(--brass);
    outline-offset: 0.05em;
    opacity: 1;
    transform: none;
  }

  /* Always two lines high, so that nothing below it jumps. */
  p {
    display: grid;
    place-items: center;
    height: 2.4em;
    overflow: hidden;
    font-size: 0.85em;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .stake span {
    font-size: 1.25em;
    font-weight: 700;
  }

  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em 1.2em;
    font-size: 0.9em;
    line-height: 1.25;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 2.8em;
    gap: 0.5em;
    align-items: center;
    white-space: nowrap;
  }

  .crowded {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 1.2em;
    font-size: 0.75em;
  }

  .crowded li {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  bdi {
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }

  b {
    text-align: right;
  }

  .lit {
    color: var(--brass);
    font-weight: 700;
  }

  .left {
    color: var(--muted);
    text-decoration: line-through;
  }

  @keyframes tumble {
    from {
      opacity: 0;
      transform: translate(-0.8em, 0.8em) rotate(-200deg) scale(0.6);
    }
  }
</style>
