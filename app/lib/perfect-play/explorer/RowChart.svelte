<script lang="ts">
  import { formatNumber, formatPercent } from '../../i18n/index.ts';
  import Chart, { type PlotLibrary } from '../../ui/Chart.svelte';
  import Table from '../../ui/Table.svelte';
  import { t as advice } from '../advice.messages.ts';
  import { formatValue } from '../figures.ts';
  import type { Cell, StrategyChart } from './chart.ts';
  import { t } from './explorer.messages.ts';
  import { chanceAxis } from './scale.ts';

  const COLORS = { bold: 'var(--series-1)', safe: 'var(--series-2)' };

  let { chart, cells }: { chart: StrategyChart; cells: readonly Cell[] } = $props();
  const { labels, measure } = $derived(chart);

  const axis = $derived(
    measure === 'TURNS' ? undefined : chanceAxis(cells.flatMap(({ bold, safe }) => [bold, safe])),
  );
  const figure = (value: number) =>
    axis ? formatPercent(Math.max(0, value), axis.digits + 1) : formatValue(measure, value);

  const options = (Plot: PlotLibrary, width: number) => ({
    marginLeft: 52 + 9 * (axis?.digits ?? 0),
    x: {
      label: labels.x,
      labelArrow: false as const,
      inset: 10,
      ticks:
        width > Math.max(700, cells.length * 36)
          ? cells.map(({ x }) => x)
          : Math.min(5, cells.length - 1 || 1),
      tickFormat: 'd',
    },
    y: {
      label: advice[measure],
      labelArrow: false as const,
      grid: true,
      nice: true,
      ticks: 5,
      domain: axis?.domain,
      tickFormat: (value: number) => (axis ? formatPercent(value, axis.digits) : formatNumber(value)),
    },
    marks: (['safe', 'bold'] as const).map((move) =>
      Plot.line(cells, {
        x: 'x',
        y: move,
        stroke: COLORS[move],
        strokeWidth: 2.5,
        marker: cells.length < width / 12,
        strokeDasharray: move === 'safe' ? '6 5' : undefined,
      }),
    ),
  });
</script>

<Chart
  label={advice[measure]}
  height={320}
  {options}
  legend={[
    { label: labels.bold, color: COLORS.bold },
    { label: labels.safe, color: COLORS.safe, dashed: true },
  ]}
/>
<details>
  <summary>{t.figures}</summary>
  <Table label={t.figures}>
    <thead>
      <tr>
        {#each [labels.x, t.risk, labels.bold, labels.safe] as label (label)}<th class="number">
            {label}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each cells as { x, risk, bold, safe, boldIsBest, mixed } (x)}
        <tr>
          <th class="number" scope="row">{x}</th>
          <td class="number">{formatPercent(risk)}</td>
          <td class={['number', { best: boldIsBest || mixed }]}>{figure(bold)}</td>
          <td class={['number', { best: !boldIsBest || mixed }]}>{figure(safe)}</td>
        </tr>
      {/each}
    </tbody>
  </Table>
</details>

<style>
  summary {
    padding-block: var(--space-2);
    font-weight: 600;
    cursor: pointer;
  }
  .best {
    background: var(--accent-soft);
    font-weight: 700;
  }
</style>
