<!-- @component Faces the room. Its type is sized by the screen, to be read from the back row. -->
<script lang="ts">
  import Debrief from '$lib/debrief/Debrief.svelte';
  import { joinAddress, shortened } from '$lib/lessons/address.svelte.ts';
  import { type Lesson, playsByHand } from '$lib/lessons/documents.ts';
  import SpacedCode from '$lib/lessons/SpacedCode.svelte';
  import TeacherSeat from '$lib/lessons/desk/TeacherSeat.svelte';
  import Controls from './Controls.svelte';
  import Leaderboard from './Leaderboard.svelte';
  import Lobby from './Lobby.svelte';
  import RoundState from './RoundState.svelte';
  import { projectorView } from './view.svelte.ts';

  let { lesson }: { lesson: Lesson } = $props();
  const address = joinAddress(() => lesson);
  const view = projectorView(() => lesson);
  let cardsShown = $state(false);
</script>

<svelte:head><title>{lesson.title} · Facedown</title></svelte:head>

<div class="felt screen">
  <header class="spread">
    <h1>{lesson.title}</h1>
    {#if lesson.code && !view.lobby && !lesson.locked}
      <p translate="no">
        {shortened(address.origin)}/join
        <b><SpacedCode code={lesson.code} /></b>
      </p>
    {/if}
  </header>
  <main class={{ filled: view.debrief && !view.lobby }}>
    {#if lesson.code && view.lobby}
      <Lobby {lesson} code={lesson.code} {address} names={view.names} />
    {:else if view.debrief && lesson.latestRound}
      {#key lesson.latestRound.id}<Debrief
          lessonId={lesson.id}
          roundId={lesson.latestRound.id}
          names={view.names}
          projected
        />{/key}
    {:else}
      <div class="halves">
        <div class={['stack', { sharing: cardsShown && playsByHand(lesson) }]}>
          <RoundState {lesson} />
          {#if playsByHand(lesson)}<div class="own">
              <TeacherSeat {lesson} bind:shown={cardsShown} />
            </div>{/if}
        </div>
        <Leaderboard lessonId={lesson.id} names={view.names} wholeLesson={view.wholeLesson} />
      </div>
    {/if}
  </main>
  <Controls {lesson} {view} />
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: 100vh;
    min-height: 100dvh;
  }

  header,
  main {
    padding: 0.6em 1.4em;
    font-size: clamp(1rem, min(2.3vw, 4vh), 4rem);
  }

  h1 {
    font-size: 1.2em;
    overflow-wrap: anywhere;
  }

  header p {
    overflow-wrap: anywhere;
  }

  header b {
    margin-left: 0.4em;
    color: var(--accent);
    font: 700 1.4em var(--font-mono);
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
  }

  .filled {
    align-content: stretch;
    padding-block: 0 var(--space-2);
  }

  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 1fr));
    gap: 1em 2em;
    align-items: center;
  }

  /* Makes room for the teacher's cards while they are on show. */
  .sharing {
    font-size: 0.72em;
  }

  .own {
    font-size: 1rem;
  }

  /* The round above has them already, in larger type. */
  .own :global(.rules) {
    display: none;
  }
</style>
