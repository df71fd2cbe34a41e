<script lang="ts">
  import { tenthsOf } from '../../perfect-play/mixing.ts';
  import Table from '../../ui/Table.svelte';
  import type { Check } from '../documents.ts';
  import { t } from '../strategies.messages.ts';
  import { capitalised, labelOf, moveInWords, type StrategyWording } from '../wording.ts';
  import { type Band, bandsOf, type Cell, crossing } from './grid.ts';

  const COLUMN_PX = 26;
  const HEADINGS_PX = 44;
  const MOST_ROWS = 8;
  /** Wider numbers than these would not fit a column of their own. */
  const TWO_DIGITS = 99;
  const MARKS = { bold: '+', safe: '■', depends: '?' };

  let { map, wording }: { map: Check['map']; wording: StrategyWording } = $props();
  let width = $state(0);
  const { cells } = $derived(map);
  const room = $derived(
    cells.some(({ across }) => across > TWO_DIGITS) ? 0 : (width - HEADINGS_PX) / COLUMN_PX,
  );
  const columns = $derived(bandsOf(cells, 'across', room));
  const rows = $derived(
    bandsOf(cells, 'down', MOST_ROWS).map((band) => ({
      band,
      cells: columns.map((column) => crossing(cells, column, band)),
    })),
  );
  const shown = $derived(rows.flatMap((row) => row.cells).filter((cell) => cell !== null));
  const kinds = $derived(new Set(shown.map(kindOf)));

  function kindOf({ minChance, maxChance }: Cell) {
    if (minChance !== maxChance) return 'depends';
    return minChance === 1 ? 'bold' : minChance === 0 ? 'safe' : 'mixed';
  }

  function inWords(cell: Cell): string {
    const move = kindOf(cell) === 'depends' ? t.depends : capitalised(moveInWords(wording, cell.minChance));
    return [move, cell.line && t.line(cell.line), !cell.reached && t.unreached].filter(Boolean).join('. ');
  }

  const heading = ({ from, to }: Band) => (from === to ? `${from}` : `${from}–\u200b${to}`);
</script>

<div class="map" bind:clientWidth={width}>
  {#if cells.length === 0}
    <p class="muted">{t.noPositions}</p>
  {:else}
    <p class="spread axes small">
      <span>↓ {labelOf(wording, map.down)}</span>
      <span>{labelOf(wording, map.across)} →</span>
    </p>
    <Table label={t.map}>
      <thead>
        <tr>
          <th class="side" scope="col"><span class="sr-only">{labelOf(wording, map.down)}</span></th>
          {#each columns as band (band.from)}
            <th scope="col" style:width="{100 / columns.length}%">{heading(band)}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row.band.from)}
          <tr>
            <th class="side" scope="row">{heading(row.band)}</th>
            {#each row.cells as cell, place (place)}
              <td>
                {#if cell}
                  {const kind = $derived(kindOf(cell))}
                  <i class={[kind, { unreached: !cell.reached }]} aria-hidden="true" title={inWords(cell)}>
                    {kind === 'mixed' ? tenthsOf(cell.minChance) : MARKS[kind]}
                    {#if cell.line && cell.line !== row.cells[place + 1]?.line}<small>{cell.line}</small>{/if}
                  </i>
                  <span class="sr-only">{inWords(cell)}</span>
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </Table>
    <ul class="plain row legend small">
      <li><i class="bold" aria-hidden="true">{MARKS.bold}</i>{capitalised(wording.bold())}</li>
      <li><i class="safe" aria-hidden="true">{MARKS.safe}</i>{capitalised(wording.safe())}</li>
      {#if kinds.has('mixed')}
        <li><i class="mixed" aria-hidden="true">3</i>{capitalised(t.mixed(wording.bold()))}</li>
      {/if}
      {#if kinds.has('depends')}<li>
          <i class="depends" aria-hidden="true">{MARKS.depends}</i>{t.depends}
        </li>{/if}
      {#if shown.some(({ reached }) => !reached)}
        <li><i class="unreached" aria-hidden="true"></i>{t.unreached}</li>
      {/if}
    </ul>
    {#if shown.some(({ line }) => line)}<p class="small muted">{t.corner}</p>{/if}
  {/if}
</div>

<style>
  .map {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .axes {
    --gap: 0 var(--space-3);
    font-weight: 600;
  }
  .axes > :last-child {
    margin-left: auto;
  }
  .map tbody > tr {
    border: 0;
  }
  .map tr > :is(th, td) {
    position: relative;
    padding: 1px;
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: normal;
  }
  .map thead tr > th {
    padding-bottom: var(--space-1);
    vertical-align: bottom;
  }
  .map tr > .side {
    padding-right: var(--space-2);
    text-align: end;
    white-space: nowrap;
  }
  i {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 1.5rem;
    height: 2.1rem;
    border: 1px solid transparent;
    border-radius: 0.35rem;
    font-size: 0.85rem;
    font-style: normal;
    font-weight: 700;
  }
  small {
    position: absolute;
    right: 2px;
    bottom: 0;
    font-size: 0.6rem;
    font-weight: 500;
  }
  .bold {
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1.05rem;
  }
  .safe {
    background: var(--warning-soft);
    color: var(--warning);
    font-size: 0.7rem;
  }
  .mixed {
    border-color: var(--info);
    background: var(--info-soft);
    color: var(--info);
  }
  .depends {
    background: var(--sunken);
    color: var(--text);
  }
  .unreached {
    border: 1px dashed var(--line-strong);
    background: none;
    color: var(--muted);
  }
  .legend {
    --gap: var(--space-1) var(--space-3);
  }
  li {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }
  li i {
    height: 1.5rem;
  }
</style>
