<script lang="ts">
  import { inbox, mutation, session } from '$lib/api/index.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { preferCourse } from '$lib/games/starting/preferred-course.ts';
  import FinishedGames from '$lib/games/lists/FinishedGames.svelte';
  import GameList from '$lib/games/lists/GameList.svelte';
  import { AcknowledgeAll } from '$lib/games/mutations.ts';
  import { runningGames } from '$lib/games/lists/running.svelte.ts';
  import HandOverAll from '$lib/perfect-play/bots/HandOverAll.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import LessonList from '../lessons/LessonList.svelte';
  import FirstStep from './FirstStep.svelte';
  import Overview from './Overview.svelte';
  import { courseOverview } from './overview.svelte.ts';
  import StartPanel from './StartPanel.svelte';
  import { t } from './teach.messages.ts';

  preferCourse(() => courses.id);
  const overview = courseOverview();
  const running = runningGames();
  const readAll = mutation(AcknowledgeAll);
  const waiting = $derived(inbox.of('MOVE', 'ACKNOWLEDGE_RESULT').map(({ game }) => game));
  const others = $derived([
    ...(running.data?.filter((game) => !waiting.some(({ id }) => id === game.id)) ?? []),
    ...(overview.data?.games.nodes.filter(
      ({ startedBy, players }) =>
        startedBy.id !== session.user?.id && !players.some(({ isViewer }) => isViewer),
    ) ?? []),
  ]);
</script>

<Page title={courses.current?.title ?? t.title}>
  {#if courses.current}<Overview overview={overview.data} />{/if}
  <div class="split" style:--split="repeat({courses.mayRun ? 2 : 1}, minmax(0, 1fr))">
    {#if courses.mayRun}<StartPanel />{/if}
    <div class="stack">
      {#if courses.mayRun}<FirstStep />{/if}
      {#if courses.current}
        <Panel title={t.lessons}>
          {#snippet actions()}
            {#if courses.mayRun}<Button size="small" icon="plus" href="/lessons">{t.newLesson}</Button>{/if}
          {/snippet}
          <LessonList size={3} beat={overview.beat} />
        </Panel>
      {/if}
      <Panel title={t.waiting}>
        {#snippet actions()}
          {#if inbox.of('ACKNOWLEDGE_RESULT').length}
            <Button size="small" icon="check" busy={readAll.pending} onclick={() => readAll.run({})}>
              {t.readAll}
            </Button>
          {/if}
        {/snippet}
        {#if waiting.length}<GameList games={waiting} />{:else}<p class="muted">{t.noneWaiting}</p>{/if}
      </Panel>
      <Panel title={t.running}>
        {#snippet actions()}<HandOverAll games={running.data ?? []} />{/snippet}
        <Loaded from={running}>
          {#if others.length}<GameList games={others} />{:else}<p class="muted">{t.noneRunning}</p>{/if}
        </Loaded>
      </Panel>
      <FinishedGames running={running.data} />
    </div>
  </div>
</Page>
