<script lang="ts">
  import Table from '../../ui/Table.svelte';
  import type { StrategyChart } from './chart.ts';
  import { t } from './explorer.messages.ts';

  let { chart }: { chart: StrategyChart } = $props();
  const { labels, rows } = $derived(chart);
  const columns = $derived(
    [...new Set(rows.flatMap(({ cells }) => cells.map(({ x }) => x)))].sort((a, b) => a - b),
  );
</script>

{#snippet mark(bold: boolean)}<i class={{ bold }} aria-hidden="true">{bold ? '+' : '■'}</i>{/snippet}

<p class="row small">
  <span>{@render mark(true)} {labels.bold}</span>
  <span>{@render mark(false)} {labels.safe}</span>
  <span class="narrow muted">{labels.x} →</span>
</p>
<Table label={t.map}>
  <thead>
    <tr>
      <th class="corner" scope="col">{labels.x} →</th>{#each columns as x (x)}<th class="cell" scope="col">
          {x}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { key, label, cells } (key)}
      <tr>
        <th class="small" scope="row">{label}</th>
        {#each columns as x (x)}
          {const cell = $derived(cells.find((each) => each.x === x))}
          <td class={['cell', { blank: !cell }]}>
            {#if cell}<span class="narrow">{x}</span>{@render mark(cell.boldIsBest)}<span class="sr-only">
                {cell.boldIsBest ? labels.bold : labels.safe}
              </span>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</Table>

<style>
  tr > .cell.cell {
    position: relative;
    padding: 2px;
    font-size: 0.75rem;
    text-align: center;
  }
  tr > th:first-child {
    position: sticky;
    left: 0;
    z-index: 1;
    min-width: 8.5rem;
    padding-block: var(--space-1);
    padding-left: 0;
    background: var(--surface);
    font-weight: 500;
  }
  i {
    display: inline-grid;
    place-items: center;
    width: 1.7rem;
    height: 1.7rem;
    border-radius: 0.35rem;
    background: var(--warning-soft);
    color: var(--warning);
    font-size: 0.7rem;
    font-style: normal;
    vertical-align: middle;
  }
  .bold {
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1.05rem;
    font-weight: 700;
  }
  .narrow {
    display: none;
  }
  /* A phone has no room for all the columns, so each row lists its own cells, with their headings. */
  @media (width < 40rem) {
    thead,
    .blank {
      display: none;
    }
    .narrow {
      display: block;
    }
    tbody > tr {
      display: flex;
      flex-wrap: wrap;
      padding-bottom: var(--space-2);
    }
    tbody > tr > th:first-child {
      width: 100%;
      border: 0;
    }
    tbody > tr > .cell.cell {
      border: 0;
    }
  }
</style>
