<!-- @component The running plan on the teacher's desk: this step with its notes, and what comes next. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { graphql, mutation, query } from '../../api/index.ts';
  import type { Lesson } from '../../lessons/documents.ts';
  import { recall, remember } from '../../storage.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/fields/Checkbox.svelte';
  import { confirm } from '../../ui/overlays/confirm.svelte.ts';
  import Panel from '../../ui/Panel.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import Notice from '../../ui/states/Notice.svelte';
  import { StepFields } from '../documents.ts';
  import { isOver, type Run } from '../running/fields.ts';
  import PlanControls from '../running/PlanControls.svelte';
  import PlanStage from '../running/PlanStage.svelte';
  import { remoteControl } from '../running/remote.svelte.ts';
  import StepCard from '../StepCard.svelte';
  import { kindOf } from '../steps/index.ts';
  import { t } from './desk.messages.ts';
  import Pace from './Pace.svelte';

  const StepsQuery = graphql(
    `
      query PlanRunSteps($id: ID!) {
        lesson(id: $id) {
          planRun {
            steps {
              ...StepFields
            }
          }
        }
      }
    `,
    [StepFields],
  );

  /** Key it by the run's id. */
  let { lesson, run }: { lesson: Lesson; run: Run } = $props();
  const copy = query(StepsQuery, () => ({ id: lesson.id }));
  const remote = remoteControl(
    () => lesson.id,
    () => run,
  );
  const stopping = mutation(
    graphql(`
      mutation StopPlan($lessonId: ID!) {
        planStop(lessonId: $lessonId) {
          id
        }
      }
    `),
  );
  const narrow = new MediaQuery('max-width: 40rem');
  // For a laptop whose screen the room sees too.
  let notes = $state(recall('plan-notes') !== 'off');

  function showNotes(on?: boolean | null) {
    notes = !!on;
    remember('plan-notes', on ? 'on' : 'off');
  }

  async function stop() {
    if (await confirm({ title: t.stopTitle, body: t.stopBody, action: t.stop }))
      await stopping.run({ lessonId: lesson.id });
  }
</script>

<Panel title={run.title}>
  {#snippet actions()}<Checkbox label={t.showNotes} bind:checked={() => notes, showNotes} />{/snippet}
  <Loaded from={copy}>
    {#snippet children(data)}
      {const steps = $derived(data.lesson?.planRun?.steps ?? [])}
      {const [step, next] = $derived([steps[run.position - 1], steps[run.position]])}
      <Pace {run} {steps} />
      <PlanControls {run} {remote} compact={narrow.current} />
      {#if run.aside}<Notice>{t.aside}</Notice>{/if}
      {#if step}<StepCard {step} number={run.position} {notes} />
      {:else}<p>{isOver(run) ? t.over : t.notBegun}</p>{/if}
      {#if step && !run.aside && kindOf(step).paged}<PlanStage {lesson} />{/if}
      {#if next}
        <p class="next">
          <span class="small muted">{t.comesNext} · {kindOf(next).name(next.settings)}</span>
          <b><bdi>{kindOf(next).title(next.settings)}</bdi></b>
        </p>
      {/if}
      <details>
        <summary>{t.allSteps}</summary>
        <ol class="plain stack">
          {#each steps as step, index (index)}
            <li>
              <StepCard {step} number={index + 1} {notes}>
                {#snippet actions()}
                  {#if index + 1 === run.position}<Badge tone="accent">{t.now}</Badge>
                  {:else}
                    <Button
                      size="small"
                      aria-label={t.goTo(index + 1)}
                      onclick={() => remote.leave('GO_TO', index + 1)}
                    >
                      {t.goHere}
                    </Button>
                  {/if}
                {/snippet}
              </StepCard>
            </li>
          {/each}
        </ol>
        <Button size="small" variant="ghost" icon="close" busy={stopping.pending} onclick={stop}>
          {t.stop}
        </Button>
      </details>
    {/snippet}
  </Loaded>
</Panel>

<style>
  .next,
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  summary {
    padding-block: var(--space-1);
    font-weight: 600;
  }
  ol {
    margin-block: var(--space-2) var(--space-4);
  }
</style>
