<script lang="ts">
  import { formatPercent } from '../../i18n/index.ts';
  import Chart, { type PlotLibrary } from '../../ui/Chart.svelte';
  import Panel from '../../ui/Panel.svelte';
  import type { Result } from './documents.ts';
  import { t } from './records.messages.ts';

  const WINDOW = 5;

  let { results }: { results: readonly Result[] } = $props();
  const games = $derived(results.filter(({ realDecisions }) => realDecisions > 0).reverse());

  const judgement = (some: readonly Result[]) =>
    1 -
    some.reduce((sum, { realMistakes }) => sum + realMistakes, 0) /
      some.reduce((sum, { realDecisions }) => sum + realDecisions, 0);

  const options = (Plot: PlotLibrary) => ({
    x: { label: t.oldestFirst, labelArrow: false as const, ticks: 0, inset: 8 },
    y: {
      label: null,
      domain: [0, 1],
      grid: true,
      ticks: 4,
      tickFormat: (share: number) => formatPercent(share),
    },
    marks: [
      Plot.dot(
        games.map((game, index) => [index, judgement([game])]),
        { fill: 'var(--series-2)', r: 3.5 },
      ),
      Plot.line(
        games.map((_, index) => [index, judgement(games.slice(Math.max(0, index + 1 - WINDOW), index + 1))]),
        { stroke: 'var(--series-1)', strokeWidth: 3 },
      ),
    ],
  });
</script>

{#if games.length > 1}
  <Panel title={t.trend}>
    <Chart
      label={t.trend}
      height={220}
      {options}
      legend={[
        { label: t.trendLine(WINDOW), color: 'var(--series-1)' },
        { label: t.trendDots, symbol: '●', color: 'var(--series-2)' },
      ]}
    />
  </Panel>
{/if}
