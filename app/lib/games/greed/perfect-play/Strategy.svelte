<script lang="ts">
  import { graphql, request } from '$lib/api/index.ts';
  import { resource } from '$lib/api/query.svelte.ts';
  import { messages } from '$lib/i18n/index.ts';
  import type { StrategyChart } from '$lib/perfect-play/explorer/chart.ts';
  import Explorer from '$lib/perfect-play/explorer/Explorer.svelte';
  import Checkbox from '$lib/ui/fields/Checkbox.svelte';
  import { debounced } from '$lib/ui/fields/debounced.svelte.ts';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { urlChoice, urlFlag } from '$lib/ui/url-choices.svelte.ts';
  import type { GameKind } from '../../rules/kinds.ts';
  import type { Rules } from '../documents.ts';
  import { t as words } from './guide.ts';

  const t = messages({
    total: (points: number) => ({
      en: `Own total: ${points}`,
      ru: `Свой счёт: ${points}`,
      zh: `自己的总分：${points}`,
    }),
    opponent: (points: number) => ({
      en: `Opponent’s total: ${points}`,
      ru: `Счёт соперника: ${points}`,
      zh: `对手的总分：${points}`,
    }),
    alone: { en: 'Playing alone', ru: 'Игра в одиночку', zh: '单人游戏' },
    aloneHint: {
      en: 'The aim is then the fewest turns.',
      ru: 'Тогда цель — как можно меньше ходов.',
      zh: '此时的目标是用最少的回合。',
    },
    points: { en: 'Points at stake', ru: 'Очков на кону', zh: '本回合得分' },
    diceLeft: { en: 'Dice left', ru: 'Осталось костей', zh: '剩余骰子' },
    nothing: {
      en: 'Any throw that scores now wins, so there is nothing to choose.',
      ru: 'Любой результативный бросок теперь выигрывает, выбирать нечего.',
      zh: '此时只要得分就获胜，无需选择。',
    },
  });

  const StrategyQuery = graphql(`
    query GreedStrategy($total: Int!, $opponentTotal: Int, $rules: GreedRulesInput) {
      choices: greedStrategy(total: $total, opponentTotal: $opponentTotal, rules: $rules) {
        turnPoints
        diceLeft
        throw
        bank
        best
        bust
      }
    }
  `);
  let { rules, game }: { rules: Rules; game: GameKind } = $props();
  // Totals move in the same steps as the goal.
  const step = $derived(game.rules.find(({ name }) => name === 'goal')?.step ?? 1);
  const slider = $derived({ type: 'range', min: 0, max: rules.goal - step, step });
  const aThird = () => Math.round(rules.goal / 3 / step) * step;

  const totals = $derived(Array.from({ length: rules.goal / step }, (_, index) => index * step));
  // The address is written when a slider is let go: Safari refuses a page that changes it too often.
  const [own, other] = [urlChoice('total', () => totals), urlChoice('opponent', () => totals)];
  let total = $derived(own.current ?? aThird());
  let opponentTotal = $derived(other.current ?? aThird());
  const solo = urlFlag('alone');
  const alone = $derived(solo.current);
  const asked = debounced(() => ({ total, opponentTotal: alone ? null : opponentTotal, rules }));
  // The answer carries its own measure, since it stays on show while the next is on its way.
  const answer = resource(
    () => asked.current,
    async (position) => ({
      ...(await request(StrategyQuery, position)),
      inTurns: position.opponentTotal === null,
    }),
  );

  const chartOf = ({ choices, inTurns }: NonNullable<typeof answer.data>): StrategyChart => ({
    measure: inTurns ? 'TURNS' : 'WIN_CHANCE',
    labels: { x: t.points, rows: t.diceLeft, bold: words.throw, safe: words.bank },
    rows: [...new Set(choices.map(({ diceLeft }) => diceLeft))].reverse().map((dice) => ({
      key: String(dice),
      label: words.dice(dice),
      cells: choices
        .filter(({ diceLeft }) => diceLeft === dice)
        .map((odds) => ({
          x: odds.turnPoints,
          bold: odds.throw,
          safe: odds.bank,
          boldIsBest: odds.best === 'THROW',
          risk: odds.bust,
        })),
    })),
  });
</script>

<div class="stack">
  <div class="columns">
    <TextField
      label={t.total(total)}
      {...slider}
      class="slider"
      onchange={() => (own.current = total)}
      bind:value={total}
    />
    {#if !alone}<TextField
        label={t.opponent(opponentTotal)}
        {...slider}
        class="slider"
        onchange={() => (other.current = opponentTotal)}
        bind:value={opponentTotal}
      />{/if}
  </div>
  <Checkbox label={t.alone} hint={t.aloneHint} bind:checked={solo.current} />
  <Loaded from={answer}>
    {#snippet children(data)}
      {#if data.choices.length > 0}<Explorer chart={chartOf(data)} firstRow="3" />{:else}<p class="muted">
          {t.nothing}
        </p>{/if}
    {/snippet}
  </Loaded>
</div>

<style>
  div :global(.slider) {
    width: 100%;
    height: 2.75rem;
    margin: 0;
    accent-color: var(--accent);
  }
</style>
