<!-- @component A dot for each student: what the draws gave them, against what their mistakes took. -->
<script lang="ts">
  import { nameOf } from '../../games/names.ts';
  import { formatNumber } from '../../i18n/index.ts';
  import { formatSigned } from '../../perfect-play/figures.ts';
  import { t as judged } from '../../perfect-play/judgement.messages.ts';
  import { formatJudgement, shortCount } from '../../perfect-play/judgement.ts';
  import { t as records } from '../../perfect-play/records/records.messages.ts';
  import type { PlotLibrary } from '../../ui/Chart.svelte';
  import Checkbox from '../../ui/fields/Checkbox.svelte';
  import { urlFlag } from '../../ui/url-choices.svelte.ts';
  import { t } from '../debrief.messages.ts';
  import Figure, { type Size } from './Figure.svelte';
  import { betterHalf, placeLabels, shortName } from '../labels.ts';
  import { CLASS_COLOR } from './plotting.ts';
  import type { SlideProps } from '../slides.ts';

  /** With more students than this, dots shrink and let each other show through. */
  const CROWD = 80;

  let { debrief, shown, names }: SlideProps = $props();
  const { students, measure } = $derived(debrief);

  // Nobody is named as worst unless the teacher asks.
  const nameAll = urlFlag('everyone');
  const named = $derived(new Set((nameAll.current ? students : betterHalf(students)).map(({ id }) => id)));

  const everyone = $derived(shown.flatMap((round) => (round.measure === measure ? round.students : [])));
  const reach = (field: 'luck' | 'skill') =>
    1.1 * Math.max(0.1, ...everyone.map((one) => Math.abs(one[field])));
  const average = (field: 'luck' | 'skill') =>
    formatNumber(students.reduce((sum, one) => sum + Math.abs(one[field]), 0) / students.length, {
      maximumFractionDigits: 2,
    });
  const tickFormat = (value: number) => formatNumber(value, { signDisplay: 'exceptZero' }).replace('-', '−');

  function options(Plot: PlotLibrary, { width, height, em }: Size) {
    const margins = { marginTop: em * 2.2, marginLeft: em * 3.2, marginRight: em, marginBottom: em * 3 };
    const [luck, skill] = [reach('luck'), reach('skill')];
    const fontSize = em * 0.9;
    const across = (width - margins.marginLeft - margins.marginRight) / fontSize;
    const down = (height - margins.marginTop - margins.marginBottom) / fontSize;
    const dots = students
      .toSorted(
        (a, b) => Math.hypot(b.luck / luck, b.skill / skill) - Math.hypot(a.luck / luck, a.skill / skill),
      )
      .map((one) => ({
        ...one,
        label: named.has(one.id) ? shortName(nameOf(one)) : '',
        x: ((1 + one.luck / luck) / 2) * across,
        y: (-one.skill / skill) * down,
      }));
    const labels = names ? placeLabels(dots, across) : [];
    const crowded = students.length > CROWD;
    const at = { x: 'luck', y: 'skill' };
    const axis = { labelArrow: false as const, tickSize: 0, tickFormat };
    return {
      ...margins,
      x: {
        ...axis,
        domain: [-luck, luck],
        ticks: 5,
        label: t.luckAxis,
        labelAnchor: 'center' as const,
        labelOffset: em * 2.7,
      },
      y: { ...axis, domain: [-skill, 0], ticks: 4, label: t.skillAxis, grid: true },
      marks: [
        Plot.ruleX([0], { strokeOpacity: 0.5 }),
        Plot.dot(students, {
          ...at,
          r: em * (crowded ? 0.22 : 0.36),
          fill: CLASS_COLOR,
          fillOpacity: crowded ? 0.55 : 0.9,
          title: names ? nameOf : undefined,
        }),
        [1, -1].map((side) =>
          Plot.text(
            labels.filter((label) => label.side === side),
            {
              ...at,
              text: 'label',
              fontSize,
              dx: side * fontSize * 0.7,
              textAnchor: side > 0 ? 'start' : 'end',
              fill: 'var(--text)',
              stroke: 'var(--surface)',
              strokeWidth: em / 6,
            },
          ),
        ),
      ],
    };
  }

  const table = $derived([
    [t.student, judged.judgement, t.wins, records.luck, records.skill],
    ...students.map((one) => [
      nameOf(one),
      one.judgement === null ? '–' : `${formatJudgement(one.judgement)} (${shortCount(one)})`,
      `${one.wins} / ${one.games}`,
      formatSigned(one.luck, 2),
      formatSigned(one.skill, 2),
    ]),
  ]);
</script>

<Figure
  finding={t.onAverage(average('luck'), average('skill'), t[measure])}
  {options}
  table={names ? table : []}
/>
{#if names}<div><Checkbox label={t.nameAll} bind:checked={nameAll.current} /></div>{/if}

<style>
  div {
    align-self: flex-start;
    font-size: var(--text-s);
  }
</style>
