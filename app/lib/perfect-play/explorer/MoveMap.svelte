<script lang="ts">
  import Table from '../../ui/Table.svelte';
  import { oftenInWords, tenthsOf } from '../mixing.ts';
  import type { Cell, StrategyChart } from './chart.ts';
  import { t } from './explorer.messages.ts';

  /** Beyond this many columns, neighbours between which no move changes are folded into one. */
  const MOST_COLUMNS = 32;

  let { chart, mixes }: { chart: StrategyChart; mixes: boolean } = $props();
  const { labels, rows } = $derived(chart);
  const all = $derived(
    [...new Set(rows.flatMap(({ cells }) => cells.map(({ x }) => x)))].sort((a, b) => a - b),
  );
  const changes = (cells: readonly Cell[]) =>
    cells
      .filter(
        ({ boldIsBest, mixed }, place) =>
          boldIsBest !== cells[place - 1]?.boldIsBest || mixed !== cells[place - 1]?.mixed,
      )
      .map(({ x }) => x);
  const starts = $derived(
    new Set(all.length > MOST_COLUMNS ? rows.flatMap(({ cells }) => changes(cells)) : all),
  );
  const columns = $derived(all.filter((x) => starts.has(x)));
  const endOf = (x: number) =>
    all.findLast((each) => each < (columns[columns.indexOf(x) + 1] ?? Infinity)) ?? x;

  function heading(x: number): string {
    const end = endOf(x);
    if (end === x) return `${x}`;
    return end === all.at(-1) ? `${x}+` : `${x}–${end}`;
  }
</script>

{#snippet mark(bold: boolean)}<i class={{ bold }} aria-hidden="true">{bold ? '+' : '■'}</i>{/snippet}

<p class="row small">
  <span>{@render mark(true)} {labels.bold}</span>
  <span>{@render mark(false)} {labels.safe}</span>
  {#if mixes}<span><i class="mixed" aria-hidden="true">3</i> {t.mixed(labels.bold)}</span>{/if}
  <span class="narrow muted">{labels.x} →</span>
</p>
<Table label={t.map}>
  <thead>
    <tr>
      <th class="corner" scope="col">{labels.x} →</th>{#each columns as x (x)}<th class="cell" scope="col">
          {heading(x)}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { key, label, cells } (key)}
      <tr>
        <th class="small" scope="row">{label}</th>
        {#each columns as x (x)}
          {const end = $derived(endOf(x))}
          {const cell = $derived(cells.find((each) => each.x >= x && each.x <= end))}
          <td class={['cell', { blank: !cell }]}>
            {#if cell}
              <span class="narrow">{heading(x)}</span>
              {#if cell.mixed === undefined}
                {@render mark(cell.boldIsBest)}<span class="sr-only">
                  {cell.boldIsBest ? labels.bold : labels.safe}
                </span>
              {:else}
                {const words = $derived(chart.mixes?.(oftenInWords(cell.mixed)))}
                <i class="mixed" aria-hidden="true" title={words}>{tenthsOf(cell.mixed)}</i><span
                  class="sr-only"
                >
                  {words}
                </span>
              {/if}
            {/if}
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
    white-space: nowrap;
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
  .mixed {
    border: 2px solid var(--info);
    border-radius: 50%;
    background: var(--info-soft);
    color: var(--info);
    font-size: 0.8rem;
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
      padding-inline: var(--space-1);
      border: 0;
    }
  }
</style>
