<script lang="ts">
  import type { Round } from '../documents.ts';
  import { t } from './rounds.messages.ts';

  let { round }: { round: Round } = $props();
</script>

<label class="number">
  {t.progress(round.gamesPlayed, round.gamesPlanned)}
  <progress value={round.gamesEnded} max={round.gamesPlanned || 1}></progress>
</label>

<style>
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
