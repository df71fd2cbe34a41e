<!-- @component Each row's chance against each column, shaded by how far it is from even. Its size follows the font's. -->
<script lang="ts">
  import { formatNumber } from '../../i18n/index.ts';
  import { t } from './results.messages.ts';

  /** A table of near ties is not shaded as if they were routs. */
  const LEAST_SPREAD = 0.03;
  /** The narrowest lead still shows its colour. */
  const FAINTEST = 0.25;

  interface Props {
    label: string;
    /** `key` is the heading of the column in which a row meets itself. */
    rows: readonly { key: string; name?: string; chances: readonly number[] }[];
    columns: readonly string[];
  }

  let { label, rows, columns }: Props = $props();
  const spread = $derived(
    Math.max(LEAST_SPREAD, ...rows.flatMap(({ chances }) => chances.map((each) => Math.abs(each - 0.5)))),
  );
  const long = $derived(columns.some((column) => column.length > 5));
  const digits = $derived(spread < 0.1 ? 1 : 0);
  const written = (share: number) =>
    formatNumber(100 * share, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  const shadeOf = (share: number) =>
    written(share) === written(0.5) ? 0 : Math.max(FAINTEST, Math.sqrt(Math.abs(share - 0.5) / spread));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div role="group" aria-label={label} tabindex="0">
  <table class="number" aria-label={label}>
    <thead>
      <tr>
        <th scope="col"><span class="sr-only">{t.places}</span></th>
        {#each columns as column (column)}<th scope="col" class={{ long }}>{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { key, name, chances } (key)}
        <tr>
          <th scope="row">
            <span>
              <b>{key}</b>{#if name}<bdi>{name}</bdi>{/if}
            </span>
          </th>
          {#each chances as share, column (column)}
            {#if columns[column] === key}
              <td class="self">–</td>
            {:else}
              <td class={share > 0.5 ? 'wins' : 'loses'} style:--lead={shadeOf(share)}>
                {written(share)}
              </td>
            {/if}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
  }

  table {
    margin-inline: auto;
    border-spacing: 0.1em;
    line-height: 1.2;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.14em 0.3em;
  }

  thead th {
    color: var(--muted);
  }

  .long {
    font-size: 0.72em;
  }

  tbody span {
    display: flex;
    gap: 0.5em;
    max-width: 11em;
  }

  b {
    min-width: 1.5em;
    color: var(--muted);
    text-align: right;
  }

  bdi {
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
  }

  td {
    min-width: 3.2em;
    border-radius: 0.2em;
    text-align: center;
  }

  .self {
    color: var(--muted);
  }

  .wins {
    --shade: rgba(48, 105, 176, calc(var(--lead) * var(--ink, 0.55)));
  }

  .loses {
    --shade: rgba(179, 56, 74, calc(var(--lead) * var(--ink, 0.55)));
  }

  .wins,
  .loses {
    background: linear-gradient(var(--shade), var(--shade)) var(--paper, transparent);
  }
</style>
