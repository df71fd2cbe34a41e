<script lang="ts">
  import type { Lesson } from '$lib/lessons/documents.ts';
  import Progress from '$lib/lessons/rounds/Progress.svelte';
  import HouseRules from '$lib/games/rules/HouseRules.svelte';
  import { formatName } from '$lib/lessons/rounds/titles.ts';
  import { t as rounds } from '$lib/lessons/rounds/rounds.messages.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { t } from './projector.messages.ts';

  let { lesson }: { lesson: Lesson } = $props();
  const { latestRound: round, monitor } = $derived(lesson);
</script>

<div class="state">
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
    <p class="format">{formatName(round.setup, round.seating)}</p>
    <HouseRules setup={round.setup} named />
    <Progress {round} />
    {#if monitor && round.state !== 'ENDED'}
      <p class="muted number">{t.finished(monitor.finished, lesson.participantCount)}</p>
      {#if round.cardSource === 'DEALER'}<p class="muted number">
          {t.awaitingDealer(monitor.awaitingDealer)}
        </p>{/if}
    {/if}
  {/if}
</div>

<style>
  .state {
    display: grid;
    gap: 0.4em;
  }

  h2 {
    color: var(--accent);
    font-size: 2.2em;
  }

  .format {
    margin-bottom: 0.5em;
    font-size: 1.15em;
    line-height: 1.2;
  }
</style>
