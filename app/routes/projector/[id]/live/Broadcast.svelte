<!-- @component A round under way: one table in full, beside the race of the tables or their latest results. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { live } from '$lib/api/index.ts';
  import type { Spectating } from '$lib/games/spectating/spectating.ts';
  import TeacherSeat from '$lib/lessons/desk/TeacherSeat.svelte';
  import { playsByHand } from '$lib/lessons/documents.ts';
  import type { StageProps } from '$lib/lessons/stage.ts';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Leaderboard from '../Leaderboard.svelte';
  import { broadcastOf } from './documents.ts';
  import Featured from './Featured.svelte';
  import Race from './Race.svelte';
  import Results from './Results.svelte';

  let { lesson, view, spectating }: StageProps & { spectating: Spectating } = $props();
  const feed = live(
    untrack(() => broadcastOf(spectating)),
    () => ({ lessonId: lesson.id, names: view.names }),
  );
  const seated = $derived(playsByHand(lesson));
  let cardsShown = $state(false);
</script>

<div class="halves">
  <Loaded from={feed}>
    {#snippet children({ broadcast: { featured, lanes, results = [], tableCount } })}
      <Featured table={featured} {spectating} />
      <div class="side">
        {#if seated && cardsShown}
          <!-- The teacher's own games need the room. -->
        {:else if view.leaders}
          <Leaderboard lessonId={lesson.id} names={view.names} wholeLesson={view.wholeLesson} />
        {:else if lanes}
          <Race {lanes} {tableCount} featuredId={featured?.game.id} />
        {:else}
          <Results results={seated ? results.slice(0, 2) : results} {spectating} />
        {/if}
        {#if seated}<div class="own"><TeacherSeat {lesson} bind:shown={cardsShown} /></div>{/if}
      </div>
    {/snippet}
  </Loaded>
</div>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 1fr));
    gap: 0.8em 1.2em;
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    justify-content: space-between;
    min-width: 0;
  }

  .own {
    font-size: 1rem;
  }

  .own > :global(section) {
    --gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
  }

  /* The round above has them already, in larger type. */
  .own :global(.rules) {
    display: none;
  }
</style>
