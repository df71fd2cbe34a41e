<!-- @component This round's shares as bars, each against the others' share and the range that chance allows around it. -->
<script lang="ts">
  import { formatList, formatNumber, formatPercent } from '../../i18n/index.ts';
  import type { PlotLibrary } from '../../ui/Chart.svelte';
  import Figure, { type Size } from '../charts/Figure.svelte';
  import { barAxis, CLASS_COLOR, outlined, shareAxis, THEORY_COLOR } from '../charts/plotting.ts';
  import { t as debrief } from '../debrief.messages.ts';
  import { t } from './comparing.messages.ts';
  import type { Contrast } from './documents.ts';

  interface Props {
    axis: string;
    /** What the bars and the lines stand for. */
    own: string;
    other: string;
    contrasts: readonly (Contrast & { label: string })[];
  }

  let { axis, own, other, contrasts }: Props = $props();

  const bars = $derived(
    contrasts.map((bar) => ({
      ...bar,
      ours: bar.count / bar.trials,
      theirs: bar.otherCount / bar.otherTrials,
    })),
  );
  type Bar = (typeof bars)[number];
  const compared = $derived(bars.filter(({ low }) => low !== null));
  const isOutside = ({ ours, low, high }: Bar) => ours < (low ?? 0) || ours > (high ?? 1);
  const outliers = $derived(compared.filter(isOutside));

  function options(Plot: PlotLibrary, { width, em }: Size) {
    const labels = bars.map(({ label }) => label);
    const sides = Math.max(0, width - em * (3.2 + 14 * bars.length)) / 2;
    const room = (width - em * 3.2 - 2 * sides) / bars.length;
    const few = bars.length <= 2;
    const every = few ? 1 : Math.ceil((Math.max(...labels.map(({ length }) => length)) * 0.72 * em) / room);
    const [x, inset] = ['label', room * 0.17];
    return {
      marginTop: em * 1.6,
      marginLeft: em * 3.2 + sides,
      marginRight: sides,
      marginBottom: em * 3,
      x: {
        ...barAxis(axis, labels, em),
        ticks: labels.filter((_, place) => place % every === 0),
        padding: 0.18,
      },
      y: shareAxis(1),
      marks: [
        Plot.barY(compared, { x, y1: 'low', y2: 'high', fill: THEORY_COLOR, fillOpacity: 0.25 }),
        Plot.barY(bars, { x, y: 'ours', fill: CLASS_COLOR, insetLeft: inset, insetRight: inset }),
        Plot.ruleY([0]),
        outlined(em).map((stroke) => Plot.tickY(compared, { x, y: 'theirs', ...stroke })),
        Plot.text(few ? bars : outliers, {
          x,
          y: 'ours',
          text: (bar: Bar) => (few ? formatPercent(bar.ours) : '') + (isOutside(bar) ? '*' : ''),
          dy: -em * 0.7,
          fontSize: em * 0.85,
          fontWeight: 700,
          fill: 'var(--text)',
          stroke: 'var(--surface)',
          strokeWidth: em / 6,
        }),
      ],
    };
  }

  const outOf = (count: number, trials: number) =>
    trials === 0 ? '–' : t.outOf(formatPercent(count / trials), formatNumber(trials));
</script>

<Figure
  finding={outliers.length > 0
    ? `* ${debrief.outside(formatList(outliers.map(({ label }) => label)))}`
    : t.alike}
  {options}
  legend={[
    { mark: 'bar', label: own },
    { mark: 'line', label: other },
    { mark: 'band', label: debrief.range },
  ]}
  table={[
    [axis || debrief.figures, own, other, debrief.range],
    ...bars.map(({ label, count, trials, otherCount, otherTrials, low, high }) => [
      label,
      outOf(count, trials),
      outOf(otherCount, otherTrials),
      low === null || high === null ? '–' : `${formatPercent(low)}–${formatPercent(high)}`,
    ]),
  ]}
/>
