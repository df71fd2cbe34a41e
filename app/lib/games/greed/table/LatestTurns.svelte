<!-- @component The last few turns stay here, so that a quick next player cannot sweep one away unread. -->
<script lang="ts">
  import Panel from '$lib/ui/Panel.svelte';
  import { untrack } from 'svelte';
  import Dice from '../Dice.svelte';
  import type { Game } from '../documents.ts';
  import { endedTurnInWords, justEndedTurn } from './explain.ts';
  import { t } from '../greed.messages.ts';

  const KEPT = 4;

  let { game }: { game: Game } = $props();
  let turns = $state.raw<{ key: string; turn: Game['lastTurn']; dice?: number[] }[]>([]);
  const key = $derived(`${game.round} ${game.turn?.id}`);

  function noteTurn() {
    const { lastTurn: turn, lastThrow, calledOff, status } = game;
    // A game can be abandoned in the middle of a turn, and then the last turn is one already listed.
    const cutShort = calledOff || (status === 'ABANDONED' && turn?.ending !== 'LEFT');
    const failed = ['LOST', 'NOT_ENTERED'].includes(justEndedTurn(game)?.ending ?? '');
    if (turn && !cutShort)
      turns = [{ key, turn, dice: failed ? lastThrow?.dice : undefined }, ...turns].slice(0, KEPT);
  }

  $effect(() => {
    void key;
    untrack(noteTurn);
  });
</script>

{#if turns.length}
  <Panel title={t.latestTurns}>
    <ul class="plain stack small">
      {#each turns as { key, turn, dice } (key)}
        <li>
          {endedTurnInWords(game, turn)}
          {#if dice}<Dice faces={dice} />{/if}
        </li>
      {/each}
    </ul>
  </Panel>
{/if}

<style>
  ul {
    --gap: var(--space-2);
  }
</style>
