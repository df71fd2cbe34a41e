<script lang="ts">
  import { untrack } from 'svelte';
  import HouseRules from '$lib/games/rules/HouseRules.svelte';
  import { t as countdown } from '$lib/lessons/countdown/countdown.messages.ts';
  import { secondsLeftOf } from '$lib/lessons/countdown/countdown.ts';
  import RoundCountdown from '$lib/lessons/countdown/RoundCountdown.svelte';
  import type { Lesson } from '$lib/lessons/documents.ts';
  import Progress from '$lib/lessons/rounds/Progress.svelte';
  import { t as rounds } from '$lib/lessons/rounds/rounds.messages.ts';
  import { formatName } from '$lib/lessons/rounds/titles.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { sound } from '$lib/ui/sound/sound.svelte.ts';
  import { t } from './projector.messages.ts';

  const TICKS = 5;

  let { lesson }: { lesson: Lesson } = $props();
  const { latestRound: round, monitor } = $derived(lesson);
  const ranOut = $derived(!!round?.countdown?.ranOut);
  const left = $derived(round?.countdown?.endsAt ? secondsLeftOf(round.countdown) : null);
  const hadRunOut = untrack(() => ranOut);

  $effect(() => {
    if (left && left <= TICKS) sound.play('tick');
  });
  $effect(() => {
    if (ranOut && !hadRunOut) sound.play('gong');
  });
</script>

<div class="state">
  <div class="what">
    <h2 aria-live="polite">
      {#if lesson.closedAt || !round}
        {rounds.closed}
      {:else if round.state === 'PAUSED'}
        <Icon name="pause" size="0.8em" /> {rounds.paused}
      {:else}
        {round.state === 'ENDED' ? rounds.roundOver(round.number) : rounds.round(round.number)}
      {/if}
    </h2>
    {#if round}
      <p>{formatName(round.setup, round.seating)}</p>
      <HouseRules setup={round.setup} />
    {/if}
  </div>
  {#if round}
    <div class={['progress', { ranOut }]}>
      <Progress {round} timed={false} />
      {#if ranOut}
        <p class="muted">{countdown.ranOut}</p>
      {:else if round.countdown && round.state !== 'ENDED'}
        <p class="muted">{countdown.stakes}</p>
      {:else if monitor && round.state !== 'ENDED'}
        <p class="muted number">{t.finished(monitor.finished, lesson.participantCount)}</p>
      {/if}
      {#if monitor && round.state !== 'ENDED' && round.cardSource === 'DEALER'}
        <p class="muted number">{t.awaitingDealer(monitor.awaitingDealer)}</p>
      {/if}
    </div>
    {#if round.countdown && round.state !== 'ENDED'}
      <div class="countdown"><RoundCountdown countdown={round.countdown} /></div>
    {/if}
  {/if}
</div>

<style>
  .state,
  .what {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1.2em;
    align-items: center;
  }

  .what {
    flex: 1 1 14em;
    gap: 0.1em 0.7em;
    align-items: baseline;
    font-size: 0.8em;
    line-height: 1.2;
  }

  h2 {
    color: var(--accent);
    font-size: 1.6em;
  }

  .progress {
    display: grid;
    flex: 0 1 18em;
    gap: 0.15em;
    font-size: max(0.875rem, 0.7em);
    line-height: 1.3;
  }

  .ranOut {
    flex-basis: 22em;
  }

  .countdown {
    font-size: 1.8em;
    line-height: 1.2;
  }
</style>
