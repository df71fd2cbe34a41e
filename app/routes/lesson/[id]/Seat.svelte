<!-- @component A participant's phone, from joining to the lesson's end. -->
<script lang="ts">
  import { live, session } from '$lib/api/index.ts';
  import LiveGame from '$lib/games/table/LiveGame.svelte';
  import { t as countdown } from '$lib/lessons/countdown/countdown.messages.ts';
  import RoundCountdown from '$lib/lessons/countdown/RoundCountdown.svelte';
  import LanguageSwitch from '$lib/shell/LanguageSwitch.svelte';
  import { homePath } from '$lib/shell/nav.ts';
  import { tournamentIsOnPhones } from '$lib/tournaments/current.ts';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/states/Lazy.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { t as away } from './away.messages.ts';
  import Between from './Between.svelte';
  import GoOn from './GoOn.svelte';
  import Outside from './Outside.svelte';
  import { t } from './place.messages.ts';
  import { PlaceSubscription } from './place.ts';
  import StandIn from './StandIn.svelte';

  let { id }: { id: string } = $props();
  const feed = live(PlaceSubscription, () => ({ id }));
  const place = $derived(feed.data?.myPlace);
  const round = $derived(place?.lesson.latestRound);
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
    <span class="title">
      <bdi>{place?.lesson.title}</bdi>
      {#if round?.countdown && round.state !== 'ENDED'}<RoundCountdown countdown={round.countdown} />{/if}
    </span>
    <span class="small muted">
      <bdi>{place?.name}</bdi>
      {#if place?.gameNumber}<span>· {t.gameOf(place.gameNumber, place.gamesPlanned)}</span>{/if}
    </span>
  </p>
  <LanguageSwitch />
</header>

<main>
  {#if feed.error?.code === 'NOT_FOUND'}
    <Outside {id} onadmitted={feed.refresh} />
  {:else}
    <Loaded from={feed}>
      {#snippet children({ myPlace })}
        {#if myPlace.standIn && !myPlace.lesson.closedAt}
          <StandIn
            lessonId={id}
            playing={myPlace.lesson.latestRound?.state !== 'ENDED' &&
              myPlace.gamesEnded < myPlace.gamesPlanned}
          />
        {/if}
        {#if round?.countdown?.ranOut && myPlace.played < myPlace.gamesPlanned && !myPlace.lesson.closedAt}
          <div class="ran-out"><Notice icon="clock">{countdown.ranOut}</Notice></div>
        {/if}
        {#if myPlace.questions.length > 0}
          <Lazy
            quiet
            load={() => import('$lib/questions/phone/PhoneQuestions.svelte')}
            props={{
              questions: myPlace.questions,
              playing:
                myPlace.gameId !== null &&
                round?.state === 'RUNNING' &&
                myPlace.gamesEnded < myPlace.gamesPlanned,
            }}
          />
        {/if}
        {#if myPlace.gameId}
          {const isLast = $derived((myPlace.gameNumber ?? 0) >= myPlace.gamesPlanned)}
          <LiveGame
            id={myPlace.gameId}
            kind={myPlace.lesson.latestRound?.setup.kind}
            standIn={myPlace.standIn}
          >
            {#snippet next(game, replaying = false)}
              <GoOn
                {game}
                {replaying}
                isBehind={myPlace.gamesEnded > (myPlace.gameNumber ?? 0)}
                isLast={isLast || myPlace.lesson.latestRound?.state === 'ENDED'}
              />
            {/snippet}
          </LiveGame>
        {:else}
          <div class="stack">
            {#if myPlace.lesson.rehearsal}<Notice icon="bot">{away.rehearsal}</Notice>{/if}
            {#if myPlace.lesson.tournament && tournamentIsOnPhones(myPlace.lesson)}
              {#key myPlace.lesson.tournament.id}
                <Lazy
                  load={() => import('$lib/tournaments/entering/InLesson.svelte')}
                  props={{ id: myPlace.lesson.tournament.id, closed: !!myPlace.lesson.closedAt }}
                />
              {/key}
            {:else}
              <Between place={myPlace} />
            {/if}
          </div>
        {/if}
      {/snippet}
    </Loaded>
  {/if}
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

  /* The countdown takes its room from the title, and none from the name. */
  .title {
    display: flex;
    gap: var(--space-2);
    justify-content: space-between;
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

  .ran-out {
    margin-bottom: var(--space-3);
  }

  main {
    max-width: 52rem;
    margin-inline: auto;
    padding: var(--space-3) var(--space-3) var(--space-6);
  }
</style>
