<!-- @component How the file was read, with the means to correct each guess, and what was skipped. -->
<script lang="ts">
  import Panel from '$lib/ui/Panel.svelte';
  import Select from '$lib/ui/fields/Select.svelte';
  import type { Corrections, Preview } from './import.ts';
  import { t as importTexts } from './import.messages.ts';
  import { columnKinds, encodings, skipReasons, t } from './reading.messages.ts';

  interface Props {
    preview: Preview;
    sheet?: string | null;
    busy: boolean;
    oncorrect(changes: Corrections): unknown;
  }

  const SHOWN = 50;

  let { preview, sheet = null, busy, oncorrect }: Props = $props();
  const { columns, skipped, sheets, encoding, headerRow } = $derived(preview);
  // Once a problem has opened it, it stays open while the guesses are corrected.
  let open = $state(false);
  $effect(() => {
    if (
      preview.problems.some(({ reason }) => /^(NO_NAME|WRONG_ENCODING|NOBODY|TOO_MANY_GROUPS)/.test(reason))
    )
      open = true;
  });

  const optionsOf = <Key extends string>(labels: Record<Key, string>) =>
    Object.entries<string>(labels).map(([value, label]) => ({ value: value as Key, label }));
  const headerRows = $derived(
    Array.from({ length: Math.max(20, headerRow + 1) }, (_, row) => ({ value: row, label: t.headerAt(row) })),
  );
  const afresh = { columns: null, headerRow: null };
</script>

{#if encoding || sheets.length > 0}
  <Panel>
    <details bind:open>
      <summary><b>{t.title}</b> <span class="small muted">{t.hint}</span></summary>
      <fieldset class="stack" aria-busy={busy}>
        <div class="fields">
          {#if encoding}
            <Select
              label={t.encoding}
              options={optionsOf(encodings)}
              bind:value={() => encoding, (to) => oncorrect({ ...afresh, encoding: to })}
            />
          {/if}
          {#if sheets.length > 1}
            <Select
              label={t.sheet}
              options={[
                { value: null, label: t.anySheet },
                ...sheets.map((name) => ({ value: name, label: name })),
              ]}
              bind:value={() => sheet, (to) => oncorrect({ ...afresh, sheet: to })}
            />
          {/if}
          <Select
            label={t.headings}
            options={headerRows}
            bind:value={() => headerRow, (to) => oncorrect({ ...afresh, headerRow: to })}
          />
        </div>
        <div class="fields">
          {#each columns as column, index (index)}
            {#if column.heading || column.examples.length > 0}
              <Select
                label={t.column(index + 1, column.heading)}
                hint={column.examples.join(' · ')}
                options={optionsOf(columnKinds)}
                bind:value={
                  () => column.kind,
                  (to) => oncorrect({ columns: columns.map(({ kind }) => kind).with(index, to) })
                }
              />
            {/if}
          {/each}
        </div>
      </fieldset>
    </details>
    {#if skipped.length > 0}
      <details>
        <summary><b>{t.skipped(skipped.length)}</b></summary>
        <ul class="plain small">
          {#each skipped.slice(0, SHOWN) as entry (entry)}
            <li>
              {#if entry.row}<b>{importTexts.place(entry.row, entry.sheet)}</b>{/if}
              <bdi>{entry.text}</bdi> <span class="muted">({skipReasons[entry.reason]})</span>
            </li>
          {/each}
          {#if skipped.length > SHOWN}<li>{importTexts.others(skipped.length - SHOWN)}</li>{/if}
        </ul>
      </details>
    {/if}
  </Panel>
{/if}

<style>
  details[open] summary {
    margin-bottom: var(--space-3);
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 13rem), 1fr));
    gap: var(--space-4);
    overflow-wrap: anywhere;
  }

  .fields + .fields {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
