<!-- @component A participant's phone, from joining to the lesson's end. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { graphql, live, query, session } from '$lib/api/index.ts';
  import LiveGame from '$lib/games/table/LiveGame.svelte';
  import { t as join } from '$lib/lessons/join.messages.ts';
  import { lessonPath } from '$lib/lessons/paths.ts';
  import LanguageSwitch from '$lib/shell/LanguageSwitch.svelte';
  import { homePath } from '$lib/shell/nav.ts';
  import Button from '$lib/ui/Button.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Between from './Between.svelte';
  import GoOn from './GoOn.svelte';
  import { t } from './place.messages.ts';
  import { PlaceSubscription } from './place.ts';

  let { id }: { id: string } = $props();
  const feed = live(PlaceSubscription, () => ({ id }));
  const place = $derived(feed.data?.myPlace);

  // A teacher who scans their own QR has no place, and belongs at the desk.
  const asTeacher = query(
    graphql(`
      query MayRun($id: ID!) {
        lesson(id: $id) {
          id
          canRun
        }
      }
    `),
    () => (feed.error?.code === 'NOT_FOUND' ? { id } : null),
  );
  $effect(() => {
    if (asTeacher.data?.lesson?.canRun) goto(lessonPath(asTeacher.data.lesson), { replaceState: true });
  });
</script>

<header class="felt">
  {#if session.user?.username}<Button
      size="small"
      variant="ghost"
      icon="left"
      label={t.home}
      href={homePath()}
    />{/if}
  <p>
    <bdi class="title">{place?.lesson.title}</bdi>
    <span class="small muted">
      <bdi>{place?.name}</bdi>
      {#if place?.gameNumber}<span>· {t.gameOf(place.gameNumber, place.gamesPlanned)}</span>{/if}
    </span>
  </p>
  <LanguageSwitch />
</header>

<main>
  <Loaded from={feed}>
    {#snippet children({ myPlace })}
      {#if myPlace.gameId}
        {const isLast = $derived((myPlace.gameNumber ?? 0) >= myPlace.gamesPlanned)}
        <LiveGame id={myPlace.gameId}>
          {#snippet next(game)}
            <GoOn {game} isLast={isLast || myPlace.lesson.latestRound?.state === 'ENDED'} />
          {/snippet}
        </LiveGame>
      {:else}
        <Between place={myPlace} />
      {/if}
    {/snippet}
  </Loaded>
  {#if feed.error?.code === 'NOT_FOUND'}<p class="way-out"><a href="/join">{join.title}</a></p>{/if}
</main>

<style>
  header {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) var(--space-3);
  }

  header p {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    line-height: 1.25;
    white-space: nowrap;
  }

  .title {
    font-weight: 700;
  }

  /* A long name gives way to the count of games. */
  .small {
    display: flex;
    gap: var(--space-1);
  }

  bdi {
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }

  main {
    max-width: 52rem;
    margin-inline: auto;
    padding: var(--space-3) var(--space-3) var(--space-6);
  }

  .way-out {
    text-align: center;
  }
</style>
