<script lang="ts">
  import { t as debrief } from '$lib/debrief/debrief.messages.ts';
  import { roundUnderWay } from '$lib/lessons/documents.ts';
  import ReadResults from '$lib/lessons/desk/ReadResults.svelte';
  import RoundControls from '$lib/lessons/rounds/RoundControls.svelte';
  import RoundForm from '$lib/lessons/rounds/RoundForm.svelte';
  import StandIns from '$lib/lessons/rounds/StandIns.svelte';
  import type { StageProps } from '$lib/lessons/stage.ts';
  import { leadingRun, leadsWith, runOf } from '$lib/plans/running/fields.ts';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/fields/Checkbox.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { sound } from '$lib/ui/sound/sound.svelte.ts';
  import Lazy from '$lib/ui/states/Lazy.svelte';
  import { t } from './projector.messages.ts';
  import { tools } from './stage.ts';

  /** With `staged`, another feature has the stage. */
  let { lesson, view, staged }: StageProps & { staged: boolean } = $props();
  const round = $derived(roundUnderWay(lesson));
  const number = $derived(lesson.latestRound?.number ?? 0);
  let starting = $state(false);

  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
</script>

<section class="spread small" aria-label={t.controls}>
  <div class="row actions">
    <Button size="small" variant="ghost" icon="left" href="/lessons/{lesson.id}">{t.desk}</Button>
    <!-- First, so that its button stays under the pointer from step to step. -->
    {#if runOf(lesson)}
      <Lazy load={() => import('$lib/plans/running/PlanBar.svelte')} props={{ lesson, view }} quiet />
    {/if}
    {#if round}
      <RoundControls {round} size="small" planned={leadsWith(lesson, round.id)} />
    {:else}
      {#if !lesson.closedAt}<Button
          size="small"
          variant={leadingRun(lesson) ? 'ghost' : 'primary'}
          icon="play"
          onclick={() => (starting = true)}
        >
          {t.newRound}
        </Button>{/if}
      <ReadResults lessonId={lesson.id} />
    {/if}
    {#each tools.filter(({ when }) => when(lesson, view)) as tool (tool)}
      <Lazy load={tool.load} props={{ lesson, view }} quiet />
    {/each}
  </div>
  <div class="row switches">
    {#if number > 0 && !staged}
      {#if !round}<Checkbox
          label={debrief.debrief}
          bind:checked={() => view.debrief && !view.lobby, (on) => (view.debrief = !!on)}
        />{/if}
      <Checkbox
        label={t.leaderboard}
        bind:checked={() => view.leaders && !view.lobby, (on) => (view.leaders = !!on)}
      />
      {#if number > 1 && !view.debrief && (view.leaders || !round)}<Checkbox
          label={t.wholeLesson}
          bind:checked={() => view.wholeLesson, (on) => (view.wholeLesson = !!on)}
        />{/if}
    {/if}
    {#if (number > 0 || staged || view.lobby) && lesson.code}<Checkbox
        label={t.showCode}
        bind:checked={() => view.lobby, (on) => (view.lobby = !!on)}
      />{/if}
    <Checkbox label={t.names} bind:checked={() => view.names, (on) => (view.names = !!on)} />
    <Checkbox label={t.sound} bind:checked={() => sound.on, (on) => (sound.on = !!on)} />
    {#if document.fullscreenEnabled}<Button
        size="small"
        variant="ghost"
        icon="expand"
        label={t.fullScreen}
        onclick={toggleFullScreen}
      />{/if}
  </div>
</section>

<Dialog bind:open={starting} title={t.newRound} wide>
  <StandIns count={lesson.standInCount} /><RoundForm
    {lesson}
    projected
    onstarted={() => (starting = false)}
  />
</Dialog>

<style>
  section {
    --gap: 0 var(--space-3);
    position: sticky;
    bottom: 0;
    padding: var(--space-1) var(--space-4);
    background: var(--sunken);
  }

  .switches {
    --gap: 0 var(--space-4);
  }

  .switches :global(label) {
    gap: var(--space-1);
  }

  /* A second row would take its height from the stage. */
  @media (width >= 50rem) and (width < 100rem) {
    .actions {
      --gap: var(--space-2);
    }

    .switches {
      --gap: 0 var(--space-3);
    }

    section .actions > :global(.button) {
      padding-inline: var(--space-2);

      :global(svg) {
        display: none;
      }
    }
  }

  @media (width < 50rem) {
    section {
      position: static;
    }
  }
</style>
