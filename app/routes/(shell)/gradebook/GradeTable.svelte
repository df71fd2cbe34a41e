<!-- @component Names stay in sight while the columns scroll. Averages are of all the rows, shown or not. -->
<script lang="ts">
  import { formatMark, homeworkPath } from '$lib/homework/words.ts';
  import { formatDate, formatList, formatPercent } from '$lib/i18n/index.ts';
  import Table from '$lib/ui/Table.svelte';
  import Grade from './Grade.svelte';
  import { t } from './gradebook.messages.ts';
  import { averageOf, type Column, type Row } from './gradebook.ts';

  interface Props {
    label: string;
    columns: readonly Column[];
    rows: readonly Row[];
    /** How many rows to draw. */
    limit: number;
  }

  let { label, columns, rows, limit }: Props = $props();

  const kinds = $derived(
    (['HOMEWORK', 'ATTENDANCE'] as const)
      .map((kind) => ({ kind, count: columns.filter((column) => column.kind === kind).length }))
      .filter(({ count }) => count > 0),
  );
  const sections = $derived.by(() => {
    const found: { key: string; name: string; rows: Row[]; from: number }[] = [];
    for (const [from, row] of rows.entries()) {
      const key = row.sections.map(({ id }) => id).join();
      const latest = found.at(-1);
      if (latest?.key === key) latest.rows.push(row);
      else found.push({ key, name: formatList(row.sections.map(({ name }) => name)), rows: [row], from });
    }
    return found;
  });

  const beginsKind = (index: number) => columns[index]?.kind !== columns[index - 1]?.kind;

  function averageText(among: readonly Row[], index: number): string {
    const average = averageOf(among, index, columns[index]?.kind === 'ATTENDANCE');
    if (average === null) return '';
    return columns[index]?.kind === 'ATTENDANCE' ? formatPercent(average / 100) : formatMark(average);
  }
</script>

{#snippet summary(name: string, among: readonly Row[])}
  <tr class="summary">
    <th scope="row" class="name">
      {name}
      <span class="small muted">{t.average}</span>
    </th>
    {#each columns as { id }, index (id)}
      <td class={{ edge: beginsKind(index) }}>{averageText(among, index)}</td>
    {/each}
  </tr>
{/snippet}

<Table {label}>
  <thead>
    <tr>
      <th scope="col" rowspan="2" class="name">{t.student}</th>
      {#each kinds as { kind, count } (kind)}<th scope="colgroup" colspan={count} class="edge">
          {t[kind]}
        </th>{/each}
    </tr>
    <tr>
      {#each columns as { kind, id, title, date }, index (id)}
        <th scope="col" class={['column', { edge: beginsKind(index) }]}>
          <a href="/{kind === 'HOMEWORK' ? 'homework' : 'lessons'}/{id}">{title}</a>
          <span>{formatDate(date, { day: 'numeric', month: 'short' })}</span>
        </th>
      {/each}
    </tr>
  </thead>
  {#each sections.filter(({ from }) => from < limit) as section (section.from)}
    <tbody>
      {@render summary(section.name || (sections.length > 1 ? t.noSection : ''), section.rows)}
      {#each section.rows.slice(0, limit - section.from) as { studentId, name, states, scores } (studentId)}
        <tr>
          <th scope="row" class="name"><a href="/records/{studentId}">{name}</a></th>
          {#each states as state, index (index)}
            {const column = $derived(columns[index])}
            <td class={{ edge: beginsKind(index) }}>
              {#if column?.kind === 'HOMEWORK' && state !== 'NOT_SET'}
                <!-- A keyboard gets there by the column's heading, and is spared a stop in every cell. -->
                <a class="cell" tabindex="-1" href="{homeworkPath(column)}?student={studentId}">
                  <Grade {state} score={scores[index]} />
                </a>
              {:else}
                <Grade {state} score={scores[index]} />
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  {/each}
</Table>

<style>
  .name {
    position: sticky;
    z-index: 1;
    left: 0;
    width: 16rem;
    min-width: 7.5rem;
    background: var(--surface);
    box-shadow: 1px 0 var(--line);
    font-weight: 400;
    overflow-wrap: anywhere;
    vertical-align: middle;
  }

  @media (width >= 48rem) {
    .name {
      min-width: 13rem;
    }
  }

  .name a {
    display: inline-block;
    min-height: 1.5rem;
  }

  tr td,
  tr th.column {
    text-align: center;
  }

  .column {
    min-width: 5.5rem;
    vertical-align: bottom;
  }

  .column a,
  .column span {
    display: block;
  }

  .column a {
    width: max-content;
    min-width: 1.5rem;
    max-width: min(9rem, 24vw);
    min-height: 1.5rem;
    margin-inline: auto;
    overflow-wrap: anywhere;
  }

  .column span {
    font-weight: 400;
    white-space: nowrap;
  }

  .cell {
    display: block;
    min-height: 1.5rem;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  .cell:hover {
    background: var(--sunken);
  }

  .edge {
    border-inline-start: 1px solid var(--line);
  }

  .summary > * {
    background: var(--sunken);
    font-weight: 600;
  }

  .summary td {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .summary span {
    display: block;
    font-weight: 400;
  }
</style>
