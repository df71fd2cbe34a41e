<!-- @component Faces the room, and chooses what is on stage. -->
<script lang="ts">
  import Debrief from '$lib/debrief/Debrief.svelte';
  import { joinAddress, shortened } from '$lib/lessons/address.svelte.ts';
  import type { Lesson } from '$lib/lessons/documents.ts';
  import Screen from '$lib/lessons/Screen.svelte';
  import SpacedCode from '$lib/lessons/SpacedCode.svelte';
  import Lazy from '$lib/ui/states/Lazy.svelte';
  import Controls from './Controls.svelte';
  import Lobby from './Lobby.svelte';
  import RoundScene from './RoundScene.svelte';
  import { scenes } from './stage.ts';
  import { projectorView } from './view.svelte.ts';

  let { lesson }: { lesson: Lesson } = $props();
  const address = joinAddress(() => lesson);
  const view = projectorView(() => lesson);
  const scene = $derived(view.lobby ? undefined : scenes.find(({ when }) => when(lesson, view)));
  const inLobby = $derived(!!lesson.code && !scene && (view.lobby || !lesson.latestRound));
</script>

<svelte:head><title>{lesson.title} · Facedown</title></svelte:head>

<Screen filled={scene ? scene.filled : !inLobby}>
  {#snippet header()}
    <h1>{lesson.title}</h1>
    {#if lesson.code && !inLobby && !lesson.locked}
      <p translate="no">
        {shortened(address.origin)}/join
        <b><SpacedCode code={lesson.code} /></b>
      </p>
    {/if}
  {/snippet}

  {#if lesson.code && inLobby}
    <Lobby {lesson} code={lesson.code} {address} names={view.names} />
  {:else if scene}
    {#key scene}<Lazy load={scene.load} props={{ lesson, view }} />{/key}
  {:else if view.debrief && lesson.latestRound}
    {#key lesson.latestRound.id}<Debrief
        lessonId={lesson.id}
        roundId={lesson.latestRound.id}
        names={view.names}
        projected
      />{/key}
  {:else}
    {#key lesson.latestRound?.id}<RoundScene {lesson} {view} />{/key}
  {/if}

  {#snippet controls()}<Controls {lesson} {view} staged={!!scene} />{/snippet}
</Screen>

<style>
  b {
    margin-left: 0.4em;
    color: var(--accent);
    font: 700 1.4em var(--font-mono);
  }
</style>
