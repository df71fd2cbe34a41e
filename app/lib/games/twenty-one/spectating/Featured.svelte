<!-- @component Both hands face down, until a tie or the end turns them over. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import type { SpectatorProps } from '../../spectating/spectating.ts';
  import Cards from '../table/Cards.svelte';
  import { t } from '../twenty-one.messages.ts';
  import type { Game } from './documents.ts';
  import Sum from './Sum.svelte';

  /** The next hand begins at once, so a tied one is kept on the table for this long. */
  const TIE_MS = 3000;

  let { game, names, turn, winner }: SpectatorProps<Game> = $props();
  const { limit } = $derived(game.rules);
  const ties = $derived(game.ties.length);
  let tiesSeen = $state(untrack(() => ties));
  const tie = $derived(ties > tiesSeen && turn >= 0 ? game.ties.at(-1) : undefined);
  const tiedAt = $derived(game.ties.at(-1)?.seats[0]?.score);

  $effect(() => {
    const seen = ties;
    const timer = setTimeout(() => (tiesSeen = seen), TIE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="hands">
  {#each (tie ?? game).seats as hand, seat (seat)}
    {const name = $derived(names[seat] ?? '')}
    <div class="hand" role="group" aria-label={t.handOf(name)}>
      <bdi class={{ lit: !tie && (seat === turn || seat === winner) }}>{name}</bdi>
      <Cards seat={{ ...hand, player: { name } }} awaitsCard={!tie && game.awaitingDealer && seat === turn} />
      <span class="sum"><Sum score={hand.score} {limit} /></span>
      <p class="muted">
        {#if (hand.score ?? 0) > limit}{t.bust(limit)}
        {:else if hand.standing}<Icon name="lock" size="1em" /> {t.standing}{/if}
      </p>
    </div>
  {/each}
  {#if typeof tiedAt === 'number'}<p class={['tie', tie ? 'lit' : 'muted']}>{t.tie(ties, tiedAt)}</p>{/if}
</div>

<style>
  .hands {
    --card-width: 3.2em;
    --small-card-width: 2em;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.2em 1em;
    align-content: center;
    line-height: 1.2;
    text-align: center;
  }

  .hand {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
    align-content: start;
  }

  bdi {
    overflow: hidden;
    font-size: 0.9em;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p {
    min-height: 1.2em;
    font-size: 0.8em;
  }

  .sum {
    justify-self: center;
    font-size: 1.4em;
  }

  .tie {
    grid-column: 1 / -1;
  }

  .lit {
    color: var(--brass);
    font-weight: 700;
  }
</style>
