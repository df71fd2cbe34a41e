<!-- @component Single matches, any ten entries against any ten. -->
<script lang="ts">
  import { graphql, query } from '../../api/index.ts';
  import { nameOf } from '../../games/names.ts';
  import Select from '../../ui/fields/Select.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import CrossTable from '../results/CrossTable.svelte';
  import { rangeOf } from '../results/figures.ts';
  import { t } from '../results/results.messages.ts';

  const SIZE = 10;

  let { id, entries }: { id: string; entries: number } = $props();
  let rowsAfter = $state(0);
  let columnsAfter = $state(0);
  const block = query(
    graphql(`
      query TournamentMatches($id: ID!, $size: Int!, $rowsAfter: Int!, $columnsAfter: Int!) {
        tournament(id: $id) {
          crossTable(size: $size, rowsAfter: $rowsAfter, columnsAfter: $columnsAfter) {
            rows {
              position
              name
            }
            columns {
              position
            }
            chances
          }
        }
      }
    `),
    () => ({ id, size: SIZE, rowsAfter, columnsAfter }),
  );
  const options = $derived(
    Array.from({ length: Math.ceil(entries / SIZE) }, (_, index) => ({
      value: index * SIZE,
      label: rangeOf({ from: index * SIZE + 1, to: Math.min(entries, (index + 1) * SIZE) }),
    })),
  );
</script>

{#if options.length > 1}
  <div class="row">
    <Select label={t.rows} {options} bind:value={rowsAfter} />
    <Select label={t.columns} {options} bind:value={columnsAfter} />
  </div>
{/if}
<Loaded from={block}>
  {#snippet children({ tournament })}
    {#if tournament?.crossTable}
      {const { rows, columns, chances } = $derived(tournament.crossTable)}
      <CrossTable
        label={t.crossTable}
        rows={rows.map((row, index) => ({
          key: String(row.position),
          name: nameOf(row),
          chances: chances[index] ?? [],
        }))}
        columns={columns.map(({ position }) => String(position))}
      />
    {/if}
  {/snippet}
</Loaded>
