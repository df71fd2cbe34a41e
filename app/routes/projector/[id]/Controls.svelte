<script lang="ts">
  import { t as debrief } from '$lib/debrief/debrief.messages.ts';
  import { type Lesson, roundUnderWay } from '$lib/lessons/documents.ts';
  import ReadResults from '$lib/lessons/desk/ReadResults.svelte';
  import RoundControls from '$lib/lessons/rounds/RoundControls.svelte';
  import RoundForm from '$lib/lessons/rounds/RoundForm.svelte';
  import StandIns from '$lib/lessons/rounds/StandIns.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/fields/Checkbox.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { t } from './projector.messages.ts';
  import type { View } from './view.svelte.ts';

  let { lesson, view }: { lesson: Lesson; view: View } = $props();
  const round = $derived(roundUnderWay(lesson));
  const number = $derived(lesson.latestRound?.number ?? 0);
  let starting = $state(false);

  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
</script>

<section class="spread small" aria-label={t.controls}>
  <div class="row">
    <Button size="small" variant="ghost" icon="left" href="/lessons/{lesson.id}">{t.desk}</Button>
    {#if round}
      <RoundControls {round} size="small" />
    {:else}
      {#if !lesson.closedAt}<Button
          size="small"
          variant="primary"
          icon="play"
          onclick={() => (starting = true)}
        >
          {t.newRound}
        </Button>{/if}
      <ReadResults lessonId={lesson.id} />
    {/if}
  </div>
  <div class="row" style:--gap="0 var(--space-5)">
    {#if number > 0 && !round}<Checkbox
        label={debrief.debrief}
        bind:checked={() => view.debrief && !view.lobby, (on) => (view.debrief = !!on)}
      />{/if}
    {#if number > 0 && lesson.code}<Checkbox
        label={t.showCode}
        bind:checked={() => view.lobby, (on) => (view.lobby = !!on)}
      />{/if}
    {#if number > 1 && !view.debrief}<Checkbox
        label={t.wholeLesson}
        bind:checked={() => view.wholeLesson, (on) => (view.wholeLesson = !!on)}
      />{/if}
    <Checkbox label={t.names} bind:checked={() => view.names, (on) => (view.names = !!on)} />
    {#if document.fullscreenEnabled}<Button size="small" variant="ghost" onclick={toggleFullScreen}>
        {t.fullScreen}
      </Button>{/if}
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
    position: sticky;
    bottom: 0;
    padding: var(--space-1) var(--space-4);
    background: var(--sunken);
  }

  @media (width < 50rem) {
    section {
      position: static;
    }
  }
</style>
