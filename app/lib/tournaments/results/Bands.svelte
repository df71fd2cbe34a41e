<script lang="ts">
  import type { Results } from '../documents.ts';
  import CrossTable from './CrossTable.svelte';
  import { rangeOf } from './figures.ts';
  import { t } from './results.messages.ts';

  let { results }: { results: Results } = $props();
  const rows = $derived(results.bands?.map((band) => ({ key: rangeOf(band), chances: band.chances })) ?? []);
</script>

<CrossTable label={t.wholeField} {rows} columns={rows.map(({ key }) => key)} />
