<!-- @component Counts beside theory, each in the range that chance allows. -->
<script lang="ts">
  import { formatList, formatNumber } from '../../i18n/index.ts';
  import type { PlotLibrary } from '../../ui/Chart.svelte';
  import { barAxis, CLASS_COLOR, outlined, shareAxis, THEORY_COLOR } from './plotting.ts';
  import { t } from '../debrief.messages.ts';
  import type { Frequency } from '../documents.ts';
  import Figure, { type Size } from './Figure.svelte';

  interface Props {
    axis: string;
    counted: string;
    bars: readonly (Frequency & { label: string })[];
    /** All that the scale must hold. */
    scale: readonly Frequency[];
  }

  let { axis, counted, bars, scale }: Props = $props();

  const peak = ({ observed, high, trials }: Frequency) => Math.max(observed, high) / trials;
  const share = (field: keyof Frequency) => (bar: Frequency) => bar[field] / bar.trials;
  const outliers = $derived(bars.filter(({ observed, low, high }) => observed < low || observed > high));

  function options(Plot: PlotLibrary, { width, em }: Size) {
    const inset = ((width - em * 3.2) / bars.length) * 0.2;
    const x = 'label';
    const digits = Math.max(...bars.map(({ observed }) => formatNumber(observed).length));
    return {
      marginTop: em * 1.6,
      marginLeft: em * 3.2,
      marginRight: 0,
      marginBottom: em * 3,
      x: {
        ...barAxis(
          axis,
          bars.map(({ label }) => label),
          em,
        ),
        padding: 0.2,
      },
      y: shareAxis(Math.max(...scale.map(peak))),
      marks: [
        Plot.barY(bars, { x, y1: share('low'), y2: share('high'), fill: THEORY_COLOR, fillOpacity: 0.25 }),
        Plot.barY(bars, { x, y: share('observed'), fill: CLASS_COLOR, insetLeft: inset, insetRight: inset }),
        Plot.ruleY([0]),
        outlined(em).map((stroke) => Plot.tickY(bars, { x, y: 'chance', ...stroke })),
        Plot.text(bars, {
          x,
          y: peak,
          text: ({ observed }: Frequency) => formatNumber(observed),
          dy: -em * 0.7,
          fontSize: Math.min(em, (width - em * 3.2) / bars.length / (digits * 0.68)),
          fontWeight: 700,
        }),
      ],
    };
  }
</script>

<Figure
  finding={outliers.length > 0 ? t.outside(formatList(outliers.map(({ label }) => label))) : t.within}
  {options}
  legend={[
    { mark: 'bar', label: counted },
    { mark: 'line', label: t.theory },
    { mark: 'band', label: t.range },
  ]}
  table={[
    [axis, counted, t.theory, t.range],
    ...bars.map(({ label, observed, trials, chance, low, high }) => [
      label,
      formatNumber(observed),
      formatNumber(trials * chance, { maximumFractionDigits: 1 }),
      `${formatNumber(low)}–${formatNumber(high)}`,
    ]),
  ]}
/>
