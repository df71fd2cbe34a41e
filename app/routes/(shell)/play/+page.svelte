<script lang="ts">
  import { goto } from '$app/navigation';
  import { session } from '$lib/api/index.ts';
  import OpenLessons from '$lib/courses/OpenLessons.svelte';
  import FinishedGames from '$lib/games/lists/FinishedGames.svelte';
  import GameList from '$lib/games/lists/GameList.svelte';
  import Invitations from '$lib/games/lists/Invitations.svelte';
  import { games } from '$lib/games/registry.ts';
  import { opened, runningGames } from '$lib/games/lists/running.svelte.ts';
  import { isInvitation, isSeated, pathOf } from '$lib/games/lists/summary.ts';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Lazy from '$lib/ui/states/Lazy.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import GameCard from './GameCard.svelte';
  import { t } from './play.messages.ts';
  import YourCourses from './YourCourses.svelte';

  const running = runningGames();
  const seated = $derived(running.data?.filter((game) => isSeated(game) && !isInvitation(game)) ?? []);

  /** A game in which a teacher has seated the viewer opens by itself, once they have closed any dialog. */
  function openFreshGame() {
    const fresh = seated.find(({ id, startedBy }) => !opened.has(id) && startedBy.id !== session.user?.id);
    if (fresh && !document.querySelector('dialog[open]')) goto(pathOf(fresh));
  }

  $effect(openFreshGame);
</script>

<svelte:document onclosecapture={openFreshGame} />

<Page title={t.title} narrow>
  <OpenLessons />
  <Invitations games={running.data ?? []} />
  {#if session.has('STUDENT')}
    <Lazy quiet load={() => import('$lib/homework/student/DueHomework.svelte')} props={{}} />
    <Lazy quiet load={() => import('$lib/tournaments/entering/OnHomePage.svelte')} props={{}} />
  {/if}
  <Panel title={seated.length ? t.running : undefined}>
    <Loaded from={running}>
      {#if seated.length}<GameList games={seated} />{:else}<Empty title={t.none} hint={t.noneHint} />{/if}
    </Loaded>
  </Panel>
  <div class="columns">
    {#each games as entry (entry.kind)}<GameCard {entry} />{/each}
  </div>
  {#if session.has('STUDENT')}<YourCourses />{/if}
  <FinishedGames running={running.data} />
</Page>

<style>
  .columns {
    --column: 17rem;
    align-items: stretch;
  }
</style>
