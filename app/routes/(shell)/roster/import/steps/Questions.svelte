<!-- @component Asks, for each row in doubt, whether it is someone on the roster or someone else. -->
<script lang="ts">
  import { common } from '$lib/i18n/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { t as importTexts } from '../import.messages.ts';
  import { type Problem, type StepProps, withRows } from '../import.ts';
  import { problemText } from '../problems.messages.ts';
  import { t } from './who.messages.ts';
  import { asCorrection, LEFT_OUT, NEW, whoOptions } from './who.ts';

  const STEP = 50;

  let { preview, corrections, busy, oncorrect }: StepProps = $props();
  const questions = $derived(preview.problems.map((problem) => ({ ...problem, key: problem.key ?? '' })));
  // Each preview asks afresh.
  let answers = $derived<Record<string, string | undefined>>(preview && {});
  let shown = $state(STEP);
  const given = $derived(Object.entries(answers).flatMap(([key, to]) => (to ? asCorrection(key, to) : [])));

  /** Leaves a row with several candidates to be answered by itself. */
  const onlyCandidate = ({ candidates }: Problem) =>
    candidates.length === 1 ? candidates[0]?.id : undefined;

  function answerAll(answerOf: (question: Problem) => string | undefined) {
    answers = Object.fromEntries(questions.map((each) => [each.key, answerOf(each) ?? answers[each.key]]));
  }
</script>

<Panel title={t.title}>
  <p>{t.lead}</p>
  {#if questions.length > 1}
    <div class="row">
      {#if questions.some(onlyCandidate)}<Button onclick={() => answerAll(onlyCandidate)}>
          {t.allSame}
        </Button>{/if}
      <Button onclick={() => answerAll(() => NEW)}>{t.allNew}</Button>
    </div>
  {/if}
  {#each questions.slice(0, shown) as question (question.key)}
    {const name = $derived(question.value ?? '')}
    <div class="question">
      <p class="small muted">
        {importTexts.place(question.row ?? 0, question.sheet)}
        {problemText(question)}
      </p>
      <Choice
        label={name}
        options={[...whoOptions(name, question.candidates), { value: LEFT_OUT, label: importTexts.leaveOut }]}
        bind:value={() => answers[question.key], (to) => (answers = { ...answers, [question.key]: to })}
      />
    </div>
  {/each}
  {#if shown < questions.length}<Button onclick={() => (shown += STEP)}>{common.showMore}</Button>{/if}
  <div class="row">
    <Button
      variant="primary"
      {busy}
      disabled={given.length === 0}
      onclick={() => oncorrect(withRows(corrections, ...given))}
    >
      {importTexts.continue}
    </Button>
    <span class="small muted" role="status">{t.answered(given.length, questions.length)}</span>
  </div>
</Panel>

<style>
  .question {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>
