<!-- @component Where the columns do not fit, the lesser figures go under each name. -->
<script lang="ts">
  import { common, formatNumber } from '$lib/i18n/index.ts';
  import { formatSigned } from '$lib/perfect-play/figures.ts';
  import { t as judged } from '$lib/perfect-play/judgement.messages.ts';
  import { isEmpty, type Totals } from '$lib/perfect-play/records/documents.ts';
  import JudgementCell from '$lib/perfect-play/records/JudgementCell.svelte';
  import { t } from '$lib/perfect-play/records/records.messages.ts';
  import Table from '$lib/ui/Table.svelte';

  interface Props {
    label: string;
    who: string;
    rows: readonly { name: string; href: string; record: Totals | null }[];
  }

  let { label, who, rows }: Props = $props();

  const columns = $derived<[string, (record: Totals) => string][]>([
    [t.games, ({ games }) => formatNumber(games)],
    [t.wins, ({ wins }) => formatNumber(wins)],
    [t.losses, ({ losses }) => formatNumber(losses)],
    [t.coached, ({ coachedGames }) => formatNumber(coachedGames)],
    [t.luck, ({ luck }) => formatSigned(luck, 2)],
    [t.skill, ({ skill }) => formatSigned(skill, 2)],
  ]);
</script>

{#if rows.length > 0}
  <Table {label}>
    <thead>
      <tr>
        <th>{who}</th>
        <th class="number">{judged.judgement}</th>
        {#each columns as [heading] (heading)}<th class="number wide">{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, href, record } (href)}
        {#snippet nameCell()}
          <th scope="row">
            <a {href}>{name}</a>
            {#if record?.ungradedGames}<p class="small muted">{t.ungraded(record.ungradedGames)}</p>{/if}
          </th>
        {/snippet}
        {#if record && !isEmpty(record)}
          <tr>
            {@render nameCell()}
            <JudgementCell judged={record} bar />
            {#each columns as [heading, figure] (heading)}<td class="number wide">{figure(record)}</td>{/each}
          </tr>
          <tr class="narrow">
            <td colspan="2">
              <p class="small muted">
                {#each columns as [heading, figure] (heading)}<span>
                    {heading} <b>{figure(record)}</b>
                  </span>{/each}
              </p>
            </td>
          </tr>
        {:else}
          <tr>
            {@render nameCell()}
            <td class="number muted small">{t.noneShort}</td>
            <td class="wide" colspan={columns.length}></td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </Table>
{:else}
  <p class="muted">{common.noMatches}</p>
{/if}

<style>
  a {
    overflow-wrap: anywhere;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    font-weight: 400;
  }
  b {
    color: var(--text);
  }
  tbody tr.narrow {
    border-top: 0;
  }
  tbody .narrow td {
    padding-top: 0;
  }
  @media (width < 56rem) {
    .wide {
      display: none;
    }
  }
  @media (width >= 56rem) {
    .narrow {
      display: none;
    }
  }
</style>
