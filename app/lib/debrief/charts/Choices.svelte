<!-- @component How often the class made one choice, beside best play in the very same positions. -->
<script lang="ts">
  import { formatNumber, formatPercent } from '../../i18n/index.ts';
  import type { PlotLibrary } from '../../ui/Chart.svelte';
  import { barAxis, CLASS_COLOR, outlined, shareAxis, THEORY_COLOR } from './plotting.ts';
  import { bandInWords, withEmptyBands } from './bands.ts';
  import { t } from '../debrief.messages.ts';
  import type { Debrief } from '../documents.ts';
  import { curveOf } from '../curves.ts';
  import type { CurveWording } from '../wording.ts';
  import Figure, { type Size } from './Figure.svelte';
  import type { SlideProps } from '../slides.ts';

  /** In ems. */
  const SMALLEST_COUNT = 0.65;

  let { debrief, shown, topic }: SlideProps = $props();

  const curve = $derived(curveOf(debrief, topic));
  const { axis = '', chose = '', widestGap } = $derived<Partial<CurveWording>>(curve?.wording ?? {});
  const best = $derived(debrief.approximate ? t.nearBestPlay : t.bestPlay);

  // An axis has room for a band's lower end only.
  const labelOf: typeof bandInWords = (band) => bandInWords(band).replace(/–.*/, '');
  const bars = $derived(
    (curve?.points ?? []).map(({ band, decisions, chosen, bestExpected }) => ({
      from: band.from,
      label: labelOf(band),
      decisions,
      chosen: chosen / decisions,
      best: bestExpected / decisions,
    })),
  );
  const labels = $derived.by(() => {
    const alike = shown.map((round) => curveOf(round, topic)).filter((other) => other?.fact === curve?.fact);
    const bands = alike.flatMap((other) => other?.points ?? []).map(({ band }) => band);
    return [...new Set(withEmptyBands(bands).map(labelOf))];
  });

  const finding = $derived.by(() => {
    // Weighted by decisions, so that a rare position does not make the headline.
    const gap = ({ chosen, best, decisions }: (typeof bars)[number]) => Math.abs(chosen - best) * decisions;
    const [widest] = bars.toSorted((a, b) => gap(b) - gap(a));
    return widestGap && widest
      ? widestGap(widest.from, formatPercent(widest.chosen), formatPercent(widest.best))
      : t.besideBest;
  });

  function options(Plot: PlotLibrary, { width, em }: Size) {
    const longest = Math.max(...labels.map(({ length }) => length));
    const room = (width - em * 3.2) / labels.length / em;
    const digits = Math.max(2, ...bars.map(({ decisions }) => String(decisions).length));
    // Where the bars are too narrow for a legible count each, only those with a label get one. The table has all.
    const fitting = room / (digits * 0.7);
    const crowded = fitting < SMALLEST_COUNT;
    const every = Math.ceil(((crowded ? Math.max(longest, digits) + 0.5 : longest) * 0.72) / room);
    const ticks = labels.filter((_, place) => place % every === 0);
    const counted = crowded ? bars.filter(({ label }) => ticks.includes(label)) : bars;
    return {
      marginTop: em * 1.9,
      marginLeft: em * 3.2,
      marginRight: 0,
      marginBottom: em * 3,
      x: {
        ...barAxis(axis, labels, em),
        ticks,
        padding: 0.18,
      },
      y: shareAxis(1),
      marks: [
        Plot.barY(bars, { x: 'label', y: 'chosen', fill: CLASS_COLOR }),
        Plot.ruleY([0]),
        outlined(em).map((stroke) => Plot.line(bars, { x: 'label', y: 'best', ...stroke })),
        Plot.dot(bars, {
          x: 'label',
          y: 'best',
          symbol: 'diamond2',
          r: em * Math.min(0.42, room / 3.5),
          fill: THEORY_COLOR,
          stroke: 'var(--surface)',
          strokeWidth: em / 10,
        }),
        Plot.text(counted, {
          x: 'label',
          y: () => 1,
          text: 'decisions',
          dy: -em * 1.15,
          fill: 'var(--muted)',
          fontSize: em * (crowded ? 0.75 : Math.min(0.75, fitting)),
        }),
      ],
    };
  }
</script>

<Figure
  {finding}
  {options}
  legend={[{ mark: 'bar', label: chose }, { mark: 'diamond', label: best }, { label: t.countsAbove }]}
  table={[
    [axis, t.decisions, chose, best],
    ...bars.map((bar) => [
      bar.label,
      formatNumber(bar.decisions),
      formatPercent(bar.chosen),
      formatPercent(bar.best),
    ]),
  ]}
/>
