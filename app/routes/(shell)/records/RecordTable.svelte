<script lang="ts">
  import { common, formatNumber, formatPercent } from '$lib/i18n/index.ts';
  import { formatSigned } from '$lib/perfect-play/figures.ts';
  import type { Totals } from '$lib/perfect-play/records/documents.ts';
  import { t } from '$lib/perfect-play/records/records.messages.ts';
  import Table from '$lib/ui/Table.svelte';

  interface Props {
    label: string;
    who: string;
    rows: readonly { name: string; href: string; record: Totals | null }[];
  }

  let { label, who, rows }: Props = $props();
</script>

{#if rows.length > 0}
  <Table {label}>
    <thead>
      <tr>
        <th>{who}</th>
        {#each [t.quality, t.games, t.coached, t.wins, t.luck, t.skill] as column (column)}<th class="number">
            {column}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, href, record } (href)}
        <tr>
          <th scope="row"><a {href}>{name}</a></th>
          {#if record?.games}
            <td class="number quality">
              {#if record.quality === null}–{:else}<i><i style:width="{record.quality * 100}%"></i></i>
                <b>{formatPercent(record.quality)}</b>{/if}
            </td>
            {#each [record.games, record.coachedGames, record.wins] as count, index (index)}<td
                class="number"
              >
                {formatNumber(count)}
              </td>{/each}
            <td class="number">{formatSigned(record.luck)}</td>
            <td class="number">{formatSigned(record.skill)}</td>
          {:else}
            <td class="number muted small" colspan="6">{t.none}</td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </Table>
{:else}
  <p class="muted">{common.noMatches}</p>
{/if}

<style>
  .quality {
    white-space: nowrap;
  }
  b {
    display: inline-block;
    min-width: 3em;
  }
  i {
    display: inline-block;
    width: min(6rem, 12vw);
    height: 0.5rem;
    border-radius: 1em;
    background: var(--sunken);
  }
  i i {
    display: block;
    background: var(--series-1);
  }
</style>
