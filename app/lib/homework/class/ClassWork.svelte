<!-- @component A piece of homework as its course's staff see it. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { graphql, mutation } from '../../api/index.ts';
  import HouseRules from '../../games/rules/HouseRules.svelte';
  import { formatList, formatNumber } from '../../i18n/index.ts';
  import Tiles from '../../perfect-play/Tiles.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import { confirm } from '../../ui/overlays/confirm.svelte.ts';
  import Dialog from '../../ui/overlays/Dialog.svelte';
  import Page from '../../ui/Page.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Empty from '../../ui/states/Empty.svelte';
  import Notice from '../../ui/states/Notice.svelte';
  import Bar from '../Bar.svelte';
  import { type Assignment, type Progress, UpdateAssignment } from '../documents.ts';
  import { t as homework, markings, workStatuses } from '../homework.messages.ts';
  import { t as own } from '../student/work.messages.ts';
  import When from '../When.svelte';
  import { formatMark, homeworkPath, isTournament, taskOf } from '../words.ts';
  import { t } from './class.messages.ts';
  import DueForm from './DueForm.svelte';
  import StatusBadge from './StatusBadge.svelte';
  import StudentDialog from './StudentDialog.svelte';
  import WorkTable from './WorkTable.svelte';

  let { assignment, progress }: { assignment: Assignment; progress: Progress } = $props();
  const { id, title, status, dueAt, canChange, tournamentId } = $derived(assignment);
  const update = mutation(UpdateAssignment, { inline: true });
  const removal = mutation(
    graphql(`
      mutation DeleteAssignment($id: ID!) {
        assignmentDelete(id: $id)
      }
    `),
  );
  let extending = $state(false);

  const audience = $derived(
    assignment.wholeCourse
      ? t.wholeCourse
      : formatList(assignment.sections?.map(({ name }) => name) ?? []) || t.sectionsGone,
  );
  const counts = $derived([
    [workStatuses.DONE, progress.done, true],
    [workStatuses.STARTED, progress.started, status === 'OPEN' && !tournamentId],
    [workStatuses.NOT_STARTED, progress.notStarted, status !== 'CLOSED'],
    [workStatuses.MISSED, progress.missed, status === 'CLOSED'],
    [workStatuses.EXCUSED, progress.excused, false],
  ] as const);
  const tiles = $derived([
    ...counts.flatMap(([label, count, always]) =>
      always || count > 0 ? { label, value: formatNumber(count) } : [],
    ),
    {
      label: t.meanMark,
      value: formatMark(progress.meanMark),
      hint: progress.started + progress.notStarted > 0 ? t.ofSettled : undefined,
    },
  ]);

  async function extend(later: string) {
    if (await update.run({ id, input: { dueAt: later } })) extending = false;
  }

  async function remove() {
    const question = { title: t.removeTitle(title), body: t.removeBody, action: t.remove, danger: true };
    if ((await confirm(question)) && (await removal.run({ id }))) await goto('/homework');
  }
</script>

<Page {title} lead="{assignment.courseTitle} · {audience}">
  {#snippet actions()}
    {#if tournamentId}
      <Button variant="primary" icon="trophy" href="/tournaments/{tournamentId}">
        {homework.toTournament}
      </Button>
    {:else if progress.games > 0}
      <Button variant="primary" icon="chart" href="/projector/homework/{id}">{t.debrief}</Button>
    {/if}
    {#if canChange && dueAt && !(tournamentId && status === 'CLOSED')}
      <Button icon="clock" onclick={() => ((extending = true), update.reset())}>{t.extendAll}</Button>
    {/if}
    {#if canChange}<Button icon="edit" href="{homeworkPath(assignment)}/edit">{t.edit}</Button>{/if}
    {#if assignment.canDelete}<Button
        icon="trash"
        label={t.remove}
        busy={removal.pending}
        onclick={remove}
      />{/if}
  {/snippet}

  <div class="columns">
    <Panel>
      <div class="spread">
        <b>{taskOf(assignment)}</b>
        <span class="row">
          {#if assignment.coach && !isTournament(assignment)}<Badge>{own.withCoach}</Badge>{/if}
          <StatusBadge {status} />
        </span>
      </div>
      <HouseRules setup={assignment.setup} named />
      <p><When terms={assignment} /></p>
      <p class="small muted">{markings[assignment.marking]}</p>
    </Panel>
    <Panel>
      {#if status === 'DRAFT'}
        <Notice tone="warning">{t.isDraft}</Notice>
        {#if canChange}<Button variant="primary" href="{homeworkPath(assignment)}/edit">
            {t.setDates}
          </Button>{/if}
      {:else}
        <b>{t.doneOf(progress.done, progress.students - progress.excused)}</b>
        <Bar value={progress.done} max={progress.students - progress.excused} />
        <Tiles {tiles} />
      {/if}
    </Panel>
  </div>

  {#if status !== 'DRAFT'}
    <Panel title={t.students}>
      {#if progress.students > 0}<WorkTable {assignment} />{:else}<Empty
          icon="people"
          title={t.nobody}
          hint={t.nobodyHint}
        />{/if}
    </Panel>
  {/if}
</Page>

<StudentDialog {assignment} />
<Dialog bind:open={extending} title={t.extendAll}>
  {#if dueAt}<DueForm
      current={dueAt}
      after={dueAt}
      action={update}
      hint={tournamentId ? undefined : t.replaced}
      onextend={extend}
    />{/if}
</Dialog>

<style>
  .columns {
    align-items: stretch;
  }
</style>
