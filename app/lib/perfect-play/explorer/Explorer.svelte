<script lang="ts">
  import { common } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/fields/Checkbox.svelte';
  import { oftenInWords } from '../mixing.ts';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import { urlFlag, urlText } from '../../ui/url-choices.svelte.ts';
  import type { StrategyChart } from './chart.ts';
  import { t } from './explorer.messages.ts';
  import MoveMap from './MoveMap.svelte';
  import RowChart from './RowChart.svelte';

  let { chart, firstRow }: { chart: StrategyChart; firstRow: string } = $props();
  /** Some rules have hundreds of rows. */
  const PAGE = 24;

  let listed = $state(PAGE);
  const onlyMixed = urlFlag('mixed');
  const mixing = $derived(chart.rows.filter(({ cells }) => cells.some(({ mixed }) => mixed !== undefined)));
  // With many rows, those where the best move changes come before those where it never does.
  const turns = ({ cells }: StrategyChart['rows'][number]) =>
    Number(new Set(cells.map(({ boldIsBest }) => boldIsBest)).size > 1);
  const ordered = $derived(
    chart.rows.length > PAGE ? chart.rows.toSorted((a, b) => turns(b) - turns(a)) : chart.rows,
  );
  const rows = $derived(onlyMixed.current && mixing.length > 0 ? mixing : ordered);
  const picked = urlText('row');
  const row = $derived(
    rows.find(({ key }) => key === picked.current) ??
      mixing[0] ??
      rows.find(({ key }) => key === firstRow) ??
      rows[0],
  );
  const options = $derived(rows.map(({ key, label }) => ({ value: key, label })));
</script>

{#if row}
  <Panel title={t.map}>
    {#snippet actions()}{#if mixing.length > 0}<Checkbox
          label={t.onlyMixed}
          bind:checked={onlyMixed.current}
        />{/if}{/snippet}
    <MoveMap chart={{ ...chart, rows: rows.slice(0, listed) }} mixes={mixing.length > 0} />
    {#if rows.length > listed}<Button onclick={() => (listed *= 2)}>{common.showMore}</Button>{/if}
  </Panel>
  <Panel title={t.closer}>
    <Select label={chart.labels.rows} {options} bind:value={() => row.key, (key) => (picked.current = key)} />
    {#each row.cells as { x, mixed } (x)}
      {#if mixed !== undefined}<p><b>{chart.labels.x} {x}.</b> {chart.mixes?.(oftenInWords(mixed))}</p>{/if}
    {/each}
    <RowChart {chart} cells={row.cells} />
  </Panel>
{/if}
