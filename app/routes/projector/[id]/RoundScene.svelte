<!-- @component The latest round: its games while it runs, and then its podium. Key it by the round's id. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Fetched from '$lib/games/Fetched.svelte';
  import { entryFor } from '$lib/games/registry.ts';
  import { plainSpectating } from '$lib/games/spectating/spectating.ts';
  import type { StageProps } from '$lib/lessons/stage.ts';
  import Leaderboard from './Leaderboard.svelte';
  import Broadcast from './live/Broadcast.svelte';
  import Podium from './podium/Podium.svelte';
  import RoundState from './RoundState.svelte';

  /** The round's last result stays this long before the podium. */
  const FINALE_MS = 4000;

  let { lesson, view }: StageProps = $props();
  const round = $derived(lesson.latestRound);
  const ended = $derived(round?.state === 'ENDED');
  let finaleOver = $state(untrack(() => ended));
  const playing = $derived(!ended || (!finaleOver && !round?.cutShort && !view.leaders));

  $effect(() => {
    if (!ended) return;
    const timer = setTimeout(() => (finaleOver = true), FINALE_MS);
    return () => clearTimeout(timer);
  });

  /** A presenter's clicker sends the page keys. */
  function onkeydown(event: KeyboardEvent) {
    const busy = event.target instanceof Element && event.target.closest('select, dialog');
    if (!ended || busy || event.defaultPrevented || event.altKey || event.metaKey) return;
    if (event.key !== 'ArrowRight' && event.key !== 'PageDown') return;
    event.preventDefault();
    if (playing) finaleOver = true;
    else view.debrief = true;
  }
</script>

<svelte:window {onkeydown} />

<div class="round">
  <RoundState {lesson} />
  {#if round && playing}
    <Fetched load={entryFor(round.setup).spectating ?? plainSpectating}>
      {#snippet children(spectating)}<Broadcast {lesson} {view} {spectating} />{/snippet}
    </Fetched>
  {:else if round && view.leaders}
    <div class="leaders">
      <Leaderboard lessonId={lesson.id} names={view.names} wholeLesson={view.wholeLesson} />
    </div>
  {:else if round}
    <Podium lessonId={lesson.id} names={view.names} wholeLesson={view.wholeLesson} />
  {/if}
</div>

<style>
  .round {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.5em;
  }

  .leaders {
    place-self: center;
    width: min(100%, 26em);
  }
</style>
