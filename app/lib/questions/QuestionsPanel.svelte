<!-- @component The lesson's questions on the teacher's desk, newest first. -->
<script lang="ts">
  import { live, mutation } from '../api/index.ts';
  import { formatNumber } from '../i18n/index.ts';
  import type { Lesson } from '../lessons/documents.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import { confirm } from '../ui/overlays/confirm.svelte.ts';
  import Panel from '../ui/Panel.svelte';
  import Results from './charts/Results.svelte';
  import { QuestionsSubscription, WithdrawQuestion } from './documents.ts';
  import AskButton from './form/AskButton.svelte';
  import QuestionActions from './QuestionActions.svelte';
  import { t } from './questions.messages.ts';

  let { lesson }: { lesson: Lesson } = $props();
  const feed = live(QuestionsSubscription, () => ({ id: lesson.id }));
  const questions = $derived(feed.data?.lesson.questions.toReversed() ?? []);
  const withdrawing = mutation(WithdrawQuestion);

  async function withdraw(questionId: string) {
    const asked = { title: t.withdrawTitle, body: t.withdrawBody, action: t.withdraw, danger: true };
    if (await confirm(asked)) await withdrawing.run({ questionId });
  }
</script>

{#if !lesson.closedAt || questions.length > 0}
  <Panel title={t.questions}>
    {#snippet actions()}{#if !lesson.closedAt}<AskButton {lesson} />{/if}{/snippet}
    {#if questions.length === 0}<p class="muted">{t.none}</p>
    {:else}
      <ol class="plain stack">
        {#each questions as question (question.id)}
          {const { id, text, revealed, shown, predicts, answerCount } = $derived(question)}
          <li>
            <h3><bdi>{text}</bdi></h3>
            <div class="spread">
              <p class="row small">
                {#if predicts}<Badge tone="info">{t.prediction}</Badge>{/if}
                {#if shown}<Badge tone="accent" icon="board">{t.onProjector}</Badge>
                {:else if !revealed}<Badge tone="warning" icon="clock">{t.open}</Badge>{/if}
                <span class="number">
                  {#if revealed}{t.answerCount(answerCount)}
                  {:else}{formatNumber(answerCount)} {t.answeredOf(lesson.participantCount)}{/if}
                </span>
              </p>
              {#if !lesson.closedAt}
                <div class="row">
                  <QuestionActions {question} />
                  <Button
                    size="small"
                    variant="ghost"
                    icon="trash"
                    label={t.withdraw}
                    onclick={() => withdraw(id)}
                  />
                </div>
              {/if}
            </div>
            {#if revealed}
              <details open={shown}>
                <summary class="small">{t.answers}</summary>
                <Results {question} />
              </details>
            {/if}
          </li>
        {/each}
      </ol>
    {/if}
  </Panel>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  h3 {
    overflow-wrap: anywhere;
  }
  .row {
    --gap: var(--space-2);
  }
  summary {
    padding-block: var(--space-1);
    font-weight: 600;
  }
</style>
