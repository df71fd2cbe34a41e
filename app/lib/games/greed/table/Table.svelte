<script lang="ts">
  import type { TableProps } from '../../definition.ts';
  import Felt from '../../table/Felt.svelte';
  import Moves from '../../table/Moves.svelte';
  import Status from '../../table/Status.svelte';
  import { Bank, type Game, rulesOf, Throw, seatsOf } from '../documents.ts';
  import { endedTurnInWords, justEndedTurn, newsInWords } from './explain.ts';
  import { t } from '../greed.messages.ts';
  import LastThrow from './LastThrow.svelte';
  import LatestTurns from './LatestTurns.svelte';
  import { tellOfLeavers } from './leavers.svelte.ts';
  import Scoreboard from './Scoreboard.svelte';
  import Stakes from './Stakes.svelte';
  import Totals from './Totals.svelte';

  let { game, controls, result, beneath }: TableProps<Game> = $props();
  // svelte-ignore state_referenced_locally (a table is either played or replayed for its whole life)
  if (controls) tellOfLeavers(() => game);

  const toMove = $derived(seatsOf(game).find(({ player }) => player.id === game.turn?.id));
  const detail = $derived.by(() => {
    if (game.status === 'ABANDONED') return game.timeout ? endedTurnInWords(game) : t.deserted;
    const { entry } = rulesOf(game);
    // Within a turn, only fresh dice leave as many to throw as have just been thrown, or more.
    if (toMove && game.turnPoints > 0 && game.diceLeft >= (game.lastThrow?.dice.length ?? Infinity))
      return t.freshDice;
    return (
      endedTurnInWords(game, justEndedTurn(game)) ??
      (toMove?.entered === false && entry > 0 ? t.mustEnter(entry) : undefined)
    );
  });
  const moves = $derived([
    { action: 'THROW', label: t.throw(game.diceLeft), document: Throw },
    { action: 'BANK', label: t.bank, document: Bank },
  ]);
</script>

<Felt {game}>
  <!-- The coach pushes the scoreboard off the screen, and the choice depends on the totals. -->
  {#if controls && game.coached && game.turn}<Totals {game} />{/if}
  <div class="status"><Status {game} live={!!controls} {detail} spoken={newsInWords(game)} /></div>
  <div class="stack position">
    <LastThrow thrown={game.lastThrow} diceLeft={game.diceLeft} />
    {#if toMove}<Stakes {game} total={toMove.total} />{/if}
  </div>
  <Moves {game} {controls} {moves} />
  {@render result?.()}
</Felt>
{@render beneath?.()}

<div class="columns">
  <Scoreboard {game} />
  {#if controls}<LatestTurns {game} />{/if}
</div>

<style>
  /* Room for two lines of explanation, so that the buttons never move under a thumb. */
  .status {
    min-height: 5.5rem;
  }

  .columns,
  .position {
    --gap: var(--space-3);
  }

  @media (height < 42rem) {
    .status {
      min-height: 4.5rem;
    }

    .position {
      --gap: var(--space-2);
    }
  }
</style>
