<script lang="ts">
  import { graphql, mutation } from '$lib/api/index.ts';
  import DeleteLesson from '$lib/courses/ending/DeleteLesson.svelte';
  import { t as debrief } from '$lib/debrief/debrief.messages.ts';
  import Debrief from '$lib/debrief/Debrief.svelte';
  import ExportMenu from '$lib/debrief/ExportMenu.svelte';
  import { joinAddress } from '$lib/lessons/address.svelte.ts';
  import { type Lesson, playsByHand, roundUnderWay } from '$lib/lessons/documents.ts';
  import Progress from '$lib/lessons/rounds/Progress.svelte';
  import ReadResults from '$lib/lessons/desk/ReadResults.svelte';
  import RoundControls from '$lib/lessons/rounds/RoundControls.svelte';
  import RoundForm from '$lib/lessons/rounds/RoundForm.svelte';
  import StandIns from '$lib/lessons/rounds/StandIns.svelte';
  import HouseRules from '$lib/games/rules/HouseRules.svelte';
  import RulesButton from '$lib/games/rules/RulesButton.svelte';
  import { entryFor } from '$lib/games/registry.ts';
  import { roundTitle } from '$lib/lessons/rounds/titles.ts';
  import { t as rounds } from '$lib/lessons/rounds/rounds.messages.ts';
  import TeacherSeat from '$lib/lessons/desk/TeacherSeat.svelte';
  import FollowPlan from '$lib/plans/desk/FollowPlan.svelte';
  import PlanPanel from '$lib/plans/desk/PlanPanel.svelte';
  import SaveAsPlan from '$lib/plans/desk/SaveAsPlan.svelte';
  import { isOver, leadingRun, runOf } from '$lib/plans/running/fields.ts';
  import QuestionsPanel from '$lib/questions/QuestionsPanel.svelte';
  import TournamentPanel from '$lib/tournaments/running/DeskPanel.svelte';
  import Badge from '$lib/ui/Badge.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
  import Notice from '$lib/ui/states/Notice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { t } from './desk.messages.ts';
  import JoinPanel from './JoinPanel.svelte';
  import People from './People.svelte';
  import Rehearsal from './rehearsal/Rehearsal.svelte';

  let { lesson }: { lesson: Lesson } = $props();
  const address = joinAddress(() => lesson);
  const round = $derived(roundUnderWay(lesson));
  const ended = $derived(round ? null : lesson.latestRound);
  const run = $derived(runOf(lesson));
  /** The plan then starts the rounds and shows their debriefs. */
  const isLed = $derived(!!run && !!leadingRun(lesson) && !isOver(run));
  const closing = mutation(
    graphql(`
      mutation CloseLesson($lessonId: ID!) {
        lessonClose(lessonId: $lessonId) {
          id
        }
      }
    `),
  );

  async function close() {
    const question = { title: t.closeTitle, body: t.closeBody, action: t.close, danger: true };
    if (await confirm(question)) await closing.run({ lessonId: lesson.id });
  }
</script>

<Page title={lesson.title}>
  {#snippet actions()}
    {#if !lesson.closedAt}<Button variant="ghost" busy={closing.pending} onclick={close}>
        {t.close}
      </Button>{/if}
    {#if !lesson.closedAt && !run}<FollowPlan lessonId={lesson.id} />{/if}
    <ExportMenu {lesson} />
    <Button variant="primary" icon="board" href="/projector/{lesson.id}">{t.projector}</Button>
  {/snippet}

  {#if lesson.rehearsal}<Rehearsal {lesson} />{/if}
  <div class={['desk', { open: lesson.code }]}>
    <div class="stack">
      {#if run}{#key run.id}<PlanPanel {lesson} {run} />{/key}{/if}
      <div role="status" class={{ 'sr-only': !ended && !lesson.closedAt }}>
        {#if ended || lesson.closedAt}
          <Notice tone="accent">
            <div class="spread">
              <b>{ended && !lesson.closedAt ? rounds.roundOver(ended.number) : rounds.closed}</b>
              <ReadResults lessonId={lesson.id} />
            </div>
          </Notice>
        {/if}
      </div>
      {#if lesson.tournament}<TournamentPanel {lesson} />{/if}
      {#if ended && !isLed}
        {#key ended.id}<Panel title={debrief.debrief}>
            <Debrief lessonId={lesson.id} roundId={ended.id} />
          </Panel>{/key}
      {/if}
      {#if round}
        <Panel title={roundTitle(round)}>
          {#snippet actions()}
            {#if round.state === 'PAUSED'}<Badge tone="warning" icon="pause">{rounds.paused}</Badge>{/if}
            <RulesButton entry={entryFor(round.setup)} setup={round.setup} />
          {/snippet}
          <HouseRules setup={round.setup} named />
          <Progress {round} />
          <div class="row"><RoundControls {round} /></div>
        </Panel>
        {#if playsByHand(lesson)}<TeacherSeat {lesson} />{/if}
      {:else if !lesson.closedAt && !isLed}
        {#key ended?.id}
          <Panel title={rounds.round((ended?.number ?? 0) + 1)}>
            <StandIns count={lesson.standInCount} /><RoundForm {lesson} />
          </Panel>
        {/key}
      {/if}
      <QuestionsPanel {lesson} />
      {#if !lesson.tournament}<TournamentPanel {lesson} />{/if}
      <People {lesson} origin={address.origin} />
      {#if lesson.latestRound || lesson.closedAt || lesson.shownQuestion || lesson.planRun?.begunAt}<div>
          <SaveAsPlan lessonId={lesson.id} />
        </div>{/if}
      <DeleteLesson {lesson} />
    </div>
    {#if lesson.code}<JoinPanel {lesson} code={lesson.code} {address} />{/if}
  </div>
</Page>

<style>
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    align-items: start;
  }

  @media (width >= 60rem) {
    .open {
      grid-template-columns: minmax(0, 1fr) 20rem;
    }
  }
</style>
