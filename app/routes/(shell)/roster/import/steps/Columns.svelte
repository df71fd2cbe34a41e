<!-- @component How the file is read: a step of its own when that is unclear, and otherwise folded away. -->
<script lang="ts">
  import Badge from '$lib/ui/Badge.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Select from '$lib/ui/fields/Select.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { t as importTexts } from '../import.messages.ts';
  import { asksOfColumns, type StepProps } from '../import.ts';
  import { problemText } from '../problems.messages.ts';
  import { columnKinds, encodings, t } from '../reading.messages.ts';

  let { preview, corrections, busy, oncorrect }: StepProps = $props();
  const { columns, sheets, encoding, headerRow, problems } = $derived(preview);
  const question = $derived(problems.find(asksOfColumns));
  const asksEncoding = $derived(question?.reason === 'UNCLEAR_ENCODING');
  let kinds = $derived(columns.map(({ kind }) => kind));
  // Once a problem has opened it, it stays open while the reading is corrected.
  let open = $state(false);
  $effect(() => {
    if (problems.some(({ reason }) => /^(WRONG_ENCODING|NOBODY|TOO_MANY_GROUPS)/.test(reason))) open = true;
  });

  const optionsOf = <Key extends string>(labels: Record<Key, string>) =>
    Object.entries<string>(labels).map(([value, label]) => ({ value: value as Key, label }));
  const headerRows = $derived(
    Array.from({ length: Math.max(20, headerRow + 1) }, (_, row) => ({ value: row, label: t.headerAt(row) })),
  );
  /** What was said of columns and rows does not hold for another reading of the file. */
  const afresh = { columns: null, headerRow: null, rows: null };

  function choose(index: number, kind: (typeof kinds)[number]) {
    kinds = kinds.with(index, kind);
    if (!question)
      oncorrect({
        columns: kinds,
        rows: corrections.rows?.map((row) => ({ ...row, personId: null, isNew: null })),
      });
  }
</script>

{#snippet fields()}
  <fieldset class="stack" aria-busy={busy}>
    <div class="fields">
      {#if sheets.length === 0}
        <Select
          label={t.encoding}
          options={optionsOf(encodings)}
          bind:value={() => encoding, (to) => oncorrect({ ...afresh, encoding: to })}
        />
      {:else if sheets.length > 1}
        <Select
          label={t.sheet}
          options={[
            { value: null, label: t.anySheet },
            ...sheets.map((name) => ({ value: name, label: name })),
          ]}
          bind:value={() => corrections.sheet ?? null, (to) => oncorrect({ ...afresh, sheet: to })}
        />
      {/if}
      {#if !asksEncoding}
        <Select
          label={t.headings}
          options={headerRows}
          bind:value={() => headerRow, (to) => oncorrect({ ...afresh, headerRow: to })}
        />
      {/if}
    </div>
    <div class="fields">
      {#each asksEncoding ? [] : columns as column, index (index)}
        {#if column.heading || column.unclear || column.examples.length > 0}
          <div class={['column', { unclear: column.unclear }]}>
            <Select
              label={t.column(index + 1, column.heading)}
              hint={column.examples.join(' · ') || t.notShown}
              options={optionsOf(columnKinds)}
              bind:value={() => kinds[index] ?? column.kind, (to) => choose(index, to)}
            />
            {#if column.unclear}<Badge tone="warning" icon="alert">{t.unclear}</Badge>{/if}
          </div>
        {/if}
      {/each}
    </div>
  </fieldset>
{/snippet}

{#if question}
  <Panel title={asksEncoding ? t.whichEncoding : t.which}>
    <p role="status">{problemText(question)}</p>
    {@render fields()}
    <div class="row">
      <Button
        variant="primary"
        {busy}
        onclick={() => oncorrect(asksEncoding ? { encoding } : { columns: kinds })}
      >
        {importTexts.continue}
      </Button>
    </div>
  </Panel>
{:else if encoding || sheets.length > 0 || problems[0]?.reason === 'NOT_A_TABLE'}
  <Panel>
    <details bind:open>
      <summary><b>{t.title}</b> <span class="small muted">{t.hint}</span></summary>
      {@render fields()}
    </details>
  </Panel>
{/if}

<style>
  details[open] summary {
    margin-bottom: var(--space-3);
  }

  p {
    overflow-wrap: anywhere;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }

  .fields:empty {
    display: none;
  }

  .column {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .unclear {
    border-color: var(--warning);
  }
</style>
