<script lang="ts">
  import { graphql, query, type ResultOf } from '$lib/api/index.ts';
  import { formatPercent } from '$lib/i18n/index.ts';
  import type { StrategyChart } from '$lib/perfect-play/explorer/chart.ts';
  import Explorer from '$lib/perfect-play/explorer/Explorer.svelte';
  import Checkbox from '$lib/ui/fields/Checkbox.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import { t } from './strategy.messages.ts';
  import { t as table } from '../twenty-one.messages.ts';

  const StrategyQuery = graphql(`
    query TwentyOneStrategy($cardSource: CardSource) {
      strategy: twentyOneStrategy(cardSource: $cardSource) {
        firstWins
        positions {
          moves
          seat
          score
          cardCount
          opponentCardCount
          takeCard
          stand
          best
          bust
          onPath
        }
      }
    }
  `);
  type Position = ResultOf<typeof StrategyQuery>['strategy']['positions'][number];

  let cardSource = $state<'RANDOM' | 'DEALER'>('RANDOM');
  let offPath = $state(false);
  const answer = query(StrategyQuery, () => ({ cardSource }));
  const keyOf = ({ moves }: Position) => moves.map((move) => move[0]).join('');

  function chartOf(positions: readonly Position[]): StrategyChart {
    const shown = positions.filter(({ onPath }) => onPath || offPath).sort((a, b) => a.seat - b.seat);
    const rows = [...new Map(shown.map((position) => [keyOf(position), position]))].map(([key, row]) => ({
      key,
      label: t.row(row.seat === 1, row.cardCount, row.opponentCardCount, row.moves.includes('STAND')),
      cells: shown
        .filter((position) => keyOf(position) === key)
        .map(({ score, takeCard, stand, best, bust }) => ({
          x: score,
          bold: takeCard,
          safe: stand,
          boldIsBest: best === 'TAKE_CARD',
          risk: bust,
        })),
    }));
    return {
      measure: 'WIN_CHANCE',
      labels: { x: t.sum, rows: t.position, bold: table.take, safe: table.stand },
      rows,
    };
  }
</script>

<div class="stack">
  <Choice
    label={t.cards}
    options={[
      { value: 'RANDOM', label: t.random, hint: t.randomHint },
      { value: 'DEALER', label: t.dealer, hint: t.dealerHint },
    ]}
    bind:value={cardSource}
  />
  <Checkbox label={t.offPath} hint={t.offPathHint} bind:checked={offPath} />
  <Loaded from={answer}>
    {#snippet children({ strategy })}
      <p><b>{t.firstWins(formatPercent(strategy.firstWins, 1))}</b></p>
      <Explorer chart={chartOf(strategy.positions)} firstRow="TTTT" />
    {/snippet}
  </Loaded>
</div>
