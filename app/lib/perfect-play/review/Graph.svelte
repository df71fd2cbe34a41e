<!-- @component A seat's prospects through the game. Luck is a slope, and a decision an upright bar. -->
<script lang="ts">
  import { formatNumber, formatPercent } from '../../i18n/index.ts';
  import Chart, { type PlotLibrary } from '../../ui/Chart.svelte';
  import type { Measure } from '../advice.ts';
  import { t as advice } from '../advice.messages.ts';
  import { isMistake, type Step } from './documents.ts';
  import { t } from './review.messages.ts';

  const COLORS = { luck: 'var(--series-3)', skill: 'var(--series-4)', other: 'var(--series-2)' };

  let { steps, seat, measure }: { steps: readonly Step[]; seat: number; measure: Measure } = $props();

  const moves = $derived(
    steps.flatMap((step, index) => {
      const [before, after] = [steps[index - 1]?.standings[seat], step.standings[seat]];
      if (!before || !after) return [];
      const [skill, other] = [isMistake(step) ? after.skill - before.skill : 0, after.other - before.other];
      return { move: step.version, skill, other, from: before.prospect, to: after.prospect };
    }),
  );

  function options(Plot: PlotLibrary) {
    const line = moves.flatMap(({ move, from, skill, other, to }) => [
      [move - 1, from],
      [move, to - skill - other],
      [move, to],
    ]);
    const heights = line.map(([, height = 0]) => height);
    const chance = measure === 'WIN_CHANCE';
    const bars = (part: 'skill' | 'other', symbol: 'triangle' | 'square') => {
      const made = moves.filter((move) => move[part] !== 0);
      const y1 = (move: (typeof made)[number]) => move.to - move[part];
      return [
        Plot.ruleX(made, { x: 'move', y1, y2: 'to', stroke: COLORS[part], strokeWidth: 5 }),
        Plot.dot(made, { x: 'move', y: 'to', fill: COLORS[part], symbol, r: part === 'skill' ? 5 : 3.5 }),
      ];
    };
    return {
      x: { label: t.move, labelArrow: false as const, ticks: Math.min(moves.length, 8), tickFormat: 'd' },
      y: {
        label: advice[measure],
        labelArrow: false as const,
        grid: true,
        domain: chance ? [Math.min(0, ...heights), Math.max(1, ...heights)] : undefined,
        tickFormat: (value: number) => (chance ? formatPercent(value) : formatNumber(value)),
      },
      marks: [
        Plot.line(line, { stroke: COLORS.luck, strokeWidth: 2 }),
        bars('other', 'square'),
        bars('skill', 'triangle'),
      ],
    };
  }
</script>

<Chart
  label={t.graph(advice[measure])}
  {options}
  legend={[
    { label: t.luck, color: COLORS.luck },
    { label: t.skill, symbol: '▲', color: COLORS.skill },
    { label: t.other, symbol: '■', color: COLORS.other },
  ]}
/>
