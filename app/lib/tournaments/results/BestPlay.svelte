<!-- @component Where best play would have come, and why it need not win. Its size follows the font's. -->
<script lang="ts">
  import type { Results, Standing } from '../documents.ts';
  import Figures from './Figures.svelte';
  import { t } from './results.messages.ts';

  let { results }: { results: Results } = $props();
  const { bestPlay, entryCount } = $derived(results);
  const winner = $derived(results.crossTable?.rows[0]);

  /** Its score in a field that best play has joined, so that the two compare. */
  const withBestPlay = ({ score, againstBestPlay }: Standing) =>
    (score * (entryCount - 1) + againstBestPlay) / entryCount;
</script>

{#if bestPlay && winner}
  {const head = $derived({ label: t.againstWinner, share: bestPlay.againstWinner })}
  <div>
    <p><b>{t.bestPlayPlace(bestPlay.place, entryCount + 1)}</b></p>
    <Figures
      figures={entryCount === 1
        ? [head]
        : [
            head,
            { label: t.againstField, share: bestPlay.score },
            { label: t.winnerAgainstField, share: withBestPlay(winner) },
          ]}
    />
    <p>{bestPlay.place > 1 ? t.whyNot : t.notBoundTo}</p>
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 0.8em;
  }

  b {
    color: var(--accent);
    font-size: 1.15em;
  }
</style>
