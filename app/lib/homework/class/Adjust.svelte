<!-- @component Extending, excusing and marking one student. -->
<script lang="ts">
  import { graphql, mutation } from '../../api/index.ts';
  import { common } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Form from '../../ui/fields/Form.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import { announce } from '../../ui/overlays/announcer.svelte.ts';
  import Notice from '../../ui/states/Notice.svelte';
  import type { Terms, Work } from '../documents.ts';
  import { isTournament } from '../words.ts';
  import { t } from './class.messages.ts';
  import DueForm from './DueForm.svelte';

  let { terms, work, onchange }: { terms: Terms; work: Work; onchange(): Promise<unknown> } = $props();

  const inline = { inline: true };
  const extend = mutation(
    graphql(`
      mutation ExtendOne($assignmentId: ID!, $studentId: ID!, $dueAt: DateTime) {
        assignmentExtend(assignmentId: $assignmentId, studentId: $studentId, dueAt: $dueAt) {
          status
        }
      }
    `),
    inline,
  );
  const excuse = mutation(
    graphql(`
      mutation Excuse($assignmentId: ID!, $studentId: ID!, $excused: Boolean) {
        assignmentExcuse(assignmentId: $assignmentId, studentId: $studentId, excused: $excused) {
          status
        }
      }
    `),
    inline,
  );
  const override = mutation(
    graphql(`
      mutation OverrideMark($assignmentId: ID!, $studentId: ID!, $mark: Float, $note: String) {
        assignmentOverride(assignmentId: $assignmentId, studentId: $studentId, mark: $mark, note: $note) {
          status
        }
      }
    `),
    inline,
  );

  const whose = $derived({ assignmentId: terms.id, studentId: work.studentId });
  let asking = $state<'time' | 'mark'>();
  let mark = $state<number | null>(null);
  let note = $state('');

  function ask(what: typeof asking) {
    asking = asking === what ? undefined : what;
    [mark, note] = [work.overridden ? work.mark : null, work.note ?? ''];
  }

  async function settle(done: Promise<unknown>) {
    if (!(await done)) return;
    await onchange();
    asking = undefined;
    announce(t.saved);
  }
</script>

<div class="row">
  {#if !isTournament(terms) || work.earnedMark === 0}
    <Button size="small" icon="clock" aria-expanded={asking === 'time'} onclick={() => ask('time')}>
      {t.extend}
    </Button>
  {/if}
  <Button size="small" icon="edit" aria-expanded={asking === 'mark'} onclick={() => ask('mark')}>
    {t.override}
  </Button>
  <Button
    size="small"
    busy={excuse.pending}
    onclick={() => settle(excuse.run({ ...whose, excused: !work.excused }))}
  >
    {work.excused ? t.unexcuse : t.excuse}
  </Button>
</div>
{#if excuse.error}<Notice tone="danger">{excuse.error.text}</Notice>{/if}

{#if asking === 'time'}
  <DueForm
    current={work.dueAt}
    action={extend}
    after={terms.dueAt ?? work.dueAt}
    hint={isTournament(terms) ? t.lateEntry : t.replaced}
    onextend={(dueAt) => settle(extend.run({ ...whose, dueAt }))}
  />
  {#if work.extended}<Button variant="ghost" onclick={() => settle(extend.run(whose))}>
      {t.unextend}
    </Button>{/if}
{:else if asking === 'mark'}
  <Form
    submit={common.save}
    action={override}
    onsubmit={() => settle(override.run({ ...whose, mark, note }))}
  >
    <TextField label={t.newMark} type="number" min={0} max={100} step="any" required bind:value={mark} />
    <TextField label={t.note} maxlength={500} bind:value={note} />
  </Form>
  {#if work.overridden}<Button variant="ghost" onclick={() => settle(override.run(whose))}>
      {t.unoverride}
    </Button>{/if}
{/if}

<style>
  .row {
    --gap: var(--space-2);
  }
</style>
