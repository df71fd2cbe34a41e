<script lang="ts">
  import type { Results } from '../documents.ts';
  import { t as shared } from '../tournaments.messages.ts';
  import Figures from './Figures.svelte';
  import { t } from './results.messages.ts';

  let { results, run }: { results: Results; run: number } = $props();
</script>

<div>
  <p><b>{t.classChance}</b></p>
  <Figures
    figures={[
      { label: shared.run(run - 1), share: results.previous?.meanAgainstBestPlay ?? 0 },
      { label: shared.run(run), share: results.meanAgainstBestPlay ?? 0 },
    ]}
  />
  <p class="muted">{shared.revised(results.entryCount - results.carriedOverCount)}</p>
</div>

<style>
  div {
    display: grid;
    gap: 0.6em;
  }
</style>
