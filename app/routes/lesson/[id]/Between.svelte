<!-- @component What a phone shows while it has no game. -->
<script lang="ts">
  import { canBuzz } from '$lib/games/buzz/can-buzz.ts';
  import { entryFor } from '$lib/games/registry.ts';
  import RulesPage from '$lib/games/rules/RulesPage.svelte';
  import { t as rounds } from '$lib/lessons/rounds/rounds.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import type { IconName } from '$lib/ui/icons.ts';
  import Lazy from '$lib/ui/states/Lazy.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { t } from './place.messages.ts';
  import type { Place } from './place.ts';

  let { place }: { place: Place } = $props();
  const { closedAt, latestRound: round, nextSetup } = $derived(place.lesson);
  const underWay = $derived(!!round && round.state !== 'ENDED');

  const score = $derived.by(() => {
    const { gamesEnded, played, wins, losses } = place;
    if (wins + losses > 0) return t.youWon(wins, played);
    if (played > 0) return t.playedAlone(played);
    return gamesEnded > 0 ? t.noneFinished : '';
  });

  const [icon, title, hint] = $derived.by((): [IconName, string, string] => {
    if (closedAt) return ['check', rounds.closed, t.thanks];
    if (place.dealing) return ['keypad', t.dealing, ''];
    if (round?.state === 'PAUSED') return ['pause', rounds.paused, t.pausedHint];
    if (!underWay && round && score)
      return ['trophy', rounds.roundOver(round.number), `${score}\n${t.startsByItself}`];
    if (!underWay) return ['check', t.youAreIn(place.name), t.startsByItself];
    if (place.gamesPlanned === 0) return ['clock', t.findingSeat, t.startsByItself];
    if (place.gamesEnded < place.gamesPlanned) return ['clock', t.nextComing, score];
    return ['trophy', t.allPlayed, `${score}\n${t.othersPlaying}`];
  });

  const setup = $derived(round && underWay ? round.setup : nextSetup);
</script>

<svelte:head><title>{place.lesson.title} · Facedown</title></svelte:head>

<div class="stack">
  <div class="felt state" role="status">
    <Icon name={icon} size="2.2rem" />
    <h1>{title}</h1>
    <p class="muted">{hint}</p>
    {#if place.dealing}<Button variant="primary" href="/deal">{t.toPad}</Button>{/if}
  </div>
  {#if round && !underWay}
    {#key round.id}<Lazy
        load={() => import('$lib/debrief/OwnSummary.svelte')}
        props={{ lessonId: place.lesson.id, roundId: round.id }}
      />{/key}
  {/if}
  {#if !closedAt}
    {#if canBuzz()}<Lazy load={() => import('$lib/games/buzz/Buzz.svelte')} props={{}} quiet />{/if}
    <Panel title={t.rules(entryFor(setup).name())}>
      <RulesPage kind={setup.kind} {setup} />
    </Panel>
  {/if}
</div>

<style>
  .state {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    padding: var(--space-5) var(--space-4);
    border-radius: var(--radius-l);
    text-align: center;
    overflow-wrap: anywhere;
  }

  p {
    white-space: pre-line;
  }
</style>
