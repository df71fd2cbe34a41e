<script lang="ts">
  import { graphql, query, type ResultOf } from '$lib/api/index.ts';
  import { formatPercent } from '$lib/i18n/index.ts';
  import type { StrategyChart } from '$lib/perfect-play/explorer/chart.ts';
  import Explorer from '$lib/perfect-play/explorer/Explorer.svelte';
  import Checkbox from '$lib/ui/fields/Checkbox.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import { urlChoice, urlFlag } from '$lib/ui/url-choices.svelte.ts';
  import type { Rules } from '../documents.ts';
  import { fitsPack } from '../pack.ts';
  import guide from './guide.ts';
  import { t } from './strategy.messages.ts';
  import { t as table } from '../twenty-one.messages.ts';

  const StrategyQuery = graphql(`
    query TwentyOneStrategy($cardSource: CardSource, $rules: TwentyOneRulesInput) {
      strategy: twentyOneStrategy(cardSource: $cardSource, rules: $rules) {
        firstWins
        positions(distinct: true) {
          moves
          seat
          score
          cardCount
          opponentCardCount
          opponentScore
          opponentStanding
          takeChance
          mixes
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

  let { rules }: { rules: Rules } = $props();
  const cards = urlChoice('cards', () => ['RANDOM', 'DEALER'] as const);
  const cardSource = $derived(cards.current ?? 'RANDOM');
  const offPath = urlFlag('all');
  const answer = query(StrategyQuery, () => ({
    cardSource: fitsPack(rules) ? cardSource : ('RANDOM' as const),
    rules,
  }));

  // With open hands the moves so far tell nothing that the sums do not.
  const keyOf = ({ moves, seat, opponentScore, opponentStanding }: Position) =>
    opponentScore === null
      ? moves.map((move) => move[0]).join('') || 'start'
      : `${seat} ${opponentScore} ${opponentStanding}`;

  const labelOf = ({ seat, cardCount, opponentCardCount, opponentScore, opponentStanding }: Position) =>
    opponentScore === null
      ? t.row(seat === 1, cardCount, opponentCardCount, opponentStanding)
      : t.openRow(seat === 1, opponentScore, opponentStanding);

  const inOrder = (a: Position, b: Position) =>
    a.seat - b.seat ||
    (a.opponentScore === null
      ? 0
      : Number(a.opponentStanding) - Number(b.opponentStanding) || a.opponentScore - (b.opponentScore ?? 0));

  function chartOf(positions: readonly Position[]): StrategyChart {
    const shown = positions.filter(({ onPath }) => onPath || offPath.current).sort(inOrder);
    const rows = [...Map.groupBy(shown, keyOf)].map(([key, row]) => ({
      key,
      label: row[0] ? labelOf(row[0]) : '',
      cells: row
        .map(({ score, takeCard, stand, best, bust, mixes, takeChance }) => ({
          x: score,
          bold: takeCard,
          safe: stand,
          boldIsBest: best === 'TAKE_CARD',
          mixed: mixes ? takeChance : undefined,
          risk: bust,
        }))
        .sort((a, b) => a.x - b.x),
    }));
    return {
      mixes: guide.mixes,
      measure: 'WIN_CHANCE',
      labels: { x: t.sum, rows: t.position, bold: table.take, safe: table.stand },
      rows,
    };
  }
</script>

<div class="stack">
  {#if fitsPack(rules)}<Choice
      label={t.cards}
      options={[
        { value: 'RANDOM', label: t.random, hint: t.randomHint(rules.lowestCard, rules.highestCard) },
        { value: 'DEALER', label: t.dealer, hint: t.dealerHint },
      ]}
      bind:value={() => cardSource, (source) => (cards.current = source)}
    />{/if}
  <Checkbox
    label={t.offPath}
    hint={rules.openHands ? undefined : t.offPathHint}
    bind:checked={offPath.current}
  />
  <Loaded from={answer}>
    {#snippet children({ strategy })}
      <p><b>{t.firstWins(formatPercent(strategy.firstWins, 1))}</b></p>
      <Explorer chart={chartOf(strategy.positions)} firstRow="TTTT" />
    {/snippet}
  </Loaded>
</div>
