<script lang="ts">
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import type { StrategyChart } from './chart.ts';
  import { t } from './explorer.messages.ts';
  import MoveMap from './MoveMap.svelte';
  import RowChart from './RowChart.svelte';

  let { chart, firstRow }: { chart: StrategyChart; firstRow: string } = $props();
  let picked = $state<string>();
  const row = $derived(chart.rows.find(({ key }) => key === (picked ?? firstRow)) ?? chart.rows[0]);
  const options = $derived(chart.rows.map(({ key, label }) => ({ value: key, label })));
</script>

{#if row}
  <Panel title={t.map}><MoveMap {chart} /></Panel>
  <Panel title={t.closer}>
    <Select label={chart.labels.rows} {options} bind:value={() => row.key, (key) => (picked = key)} />
    <RowChart {chart} cells={row.cells} />
  </Panel>
{/if}
