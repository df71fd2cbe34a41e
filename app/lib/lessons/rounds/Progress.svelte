<script lang="ts">
  import RoundCountdown from '../countdown/RoundCountdown.svelte';
  import type { Round } from '../documents.ts';
  import { t } from './rounds.messages.ts';

  /** Without `timed`, the page shows the countdown itself. */
  let { round, timed = true }: { round: Round; timed?: boolean } = $props();
</script>

<div>
  <label class="number">
    {t.progress(round.gamesPlayed, round.gamesPlanned)}
    <progress value={round.gamesEnded} max={round.gamesPlanned || 1}></progress>
  </label>
  {#if timed && round.countdown && round.state !== 'ENDED'}<span>
      <RoundCountdown countdown={round.countdown} />
    </span>{/if}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-4);
    align-items: center;
  }

  label {
    flex: 1;
  }

  span {
    font-size: 1.5em;
  }

  progress {
    display: block;
    width: 100%;
    height: 0.7em;
    margin-top: 0.3em;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--sunken);
    appearance: none;
  }

  ::-webkit-progress-bar {
    background: none;
  }

  ::-webkit-progress-value {
    background: var(--accent);
    transition: width 0.4s linear;
  }

  ::-moz-progress-bar {
    background: var(--accent);
  }
</style>
