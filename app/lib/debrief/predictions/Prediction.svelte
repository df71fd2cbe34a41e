<!-- @component What we said, what we did and what best play does, each covered until its turn. -->
<script lang="ts">
  import { formatPercent } from '../../i18n/index.ts';
  import Histogram, { type Mark } from '../../questions/charts/Histogram.svelte';
  import { withUnit } from '../../questions/numbers.ts';
  import { t as questions } from '../../questions/questions.messages.ts';
  import { t as debrief } from '../debrief.messages.ts';
  import { type Prediction, type Stage, STAGES } from './fields.ts';
  import { t } from './predictions.messages.ts';

  /** A threshold that explains less of best play is only a rule of thumb, and is called one. */
  const EXACT = 0.995;

  let { prediction, stage, onturn }: { prediction: Prediction; stage: Stage; onturn: (to: Stage) => void } =
    $props();
  const { question, did, trials, best, low, high } = $derived(prediction);
  const figure = (value: number, digits = 0) => withUnit(question, value, digits);
  const isCovered = (own: Stage) => STAGES.indexOf(own) > STAGES.indexOf(stage);

  function didNote(): string {
    if (!did) return t.nothing;
    if (did.agreement !== null) return t.explains(formatPercent(did.agreement), trials);
    return question.predicts === 'JUDGEMENT' ? t.ofReal(trials) : t.inGames(trials);
  }

  function bestNote(): string {
    if (best.length === 0) return t.nothing;
    if (low !== null && high !== null) return t.chanceAllows(figure(low), figure(high));
    const agreement = Math.min(...best.map((one) => one.agreement ?? 1));
    const seats = best.length > 1 ? t.seatsInOrder : best[0]?.seat === 0 ? t.firstSeat : '';
    return [seats, agreement < EXACT && t.explainsBest(formatPercent(agreement))].filter(Boolean).join('. ');
  }

  const tiles = $derived({
    said: question.distribution
      ? { value: figure(question.distribution.median, 1), note: t.medianOf(question.answerCount) }
      : { value: '–', note: questions.nobody },
    did: { value: did ? figure(did.value) : '–', note: didNote() },
    best: { value: best.map(({ value }) => figure(value, 1)).join(' / ') || '–', note: bestNote() },
  });

  const marks = $derived<Mark[]>([
    ...(did
      ? [
          {
            label: `${t.weDid} ${figure(did.value)}`,
            value: did.value,
            hidden: isCovered('did'),
            dashed: true,
          },
        ]
      : []),
    ...best.map(({ value }) => ({
      label: `${debrief.bestPlay} ${figure(value, 1)}`,
      value,
      hidden: isCovered('best'),
    })),
  ]);
</script>

<div class="prediction">
  <div class="tiles" aria-live="polite">
    {#each STAGES as own (own)}
      {const covered = $derived(isCovered(own))}
      <button type="button" class={{ covered, current: own === stage }} onclick={() => onturn(own)}>
        <span class="name">{t[own]}</span>
        <b class="number">{covered ? '?' : tiles[own].value}</b>
        <span class="muted note">{covered ? t.notYet : tiles[own].note}</span>
      </button>
    {/each}
  </div>
  {#if question.distribution}<div class="chart"><Histogram {question} {marks} /></div>{/if}
</div>

<style>
  .prediction {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.8em 1.2em;
    min-width: 0;
    margin-top: 0.4em;
  }
  .tiles {
    display: grid;
    flex: 1 1 13em;
    grid-template: repeat(3, 1fr) / minmax(0, 1fr);
    gap: 0.4em;
  }
  button {
    display: grid;
    align-content: center;
    padding: 0.25em 0.7em;
    border: 2px solid var(--line);
    border-radius: 0.5em;
    background: var(--surface);
    line-height: 1.15;
    text-align: left;
  }
  .current {
    border-color: var(--accent);
  }
  .covered {
    border-style: dashed;
    border-color: var(--line-strong);
    background: none;
  }
  .name {
    font-weight: 600;
  }
  b {
    color: var(--accent);
    font-size: 1.8em;
  }
  .covered b {
    color: var(--muted);
  }
  .note {
    min-height: 1.15em;
    font-size: max(0.875rem, 0.72em);
  }
  .chart {
    display: flex;
    flex: 2.2 1 17em;
    flex-direction: column;
    min-width: 0;
  }
</style>
