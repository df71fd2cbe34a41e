<script lang="ts">
  import { t } from '../debrief.messages.ts';
  import Frequencies from './Frequencies.svelte';
  import type { SlideProps } from '../slides.ts';

  let { debrief, shown }: SlideProps = $props();
  const scale = $derived(
    shown.flatMap(({ draws }) => draws.flatMap(({ faces }) => faces.map(({ count }) => count))),
  );
</script>

<div>
  {#each debrief.draws as { source, faces } (source)}
    <Frequencies
      axis={debrief.wording.draws?.axis(source) ?? t.drawn}
      counted={t.cameUp}
      bars={faces.map(({ face, count }) => ({ ...count, label: `${face}` }))}
      {scale}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18em), 1fr));
    gap: 1em;
  }
</style>
