<script lang="ts">
  import Field from '$lib/ui/fields/Field.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { t } from '../import.messages.ts';
  import { base64Of } from '$lib/ui/sharing/upload.ts';
  import { MAX_BYTES, type Source } from '../import.ts';
  import { problemText } from '../problems.messages.ts';

  let { pasted = $bindable(), onpick }: { pasted: string; onpick(source: Source): void } = $props();
  let dragging = $state(false);
  let fault = $state<'TOO_LARGE' | 'NOT_A_TABLE'>();

  async function take(file: Blob | undefined) {
    if (!file) return;
    fault = file.size > MAX_BYTES ? 'TOO_LARGE' : undefined;
    if (fault) return;
    try {
      onpick({ fileName: file instanceof File ? file.name : null, contentBase64: await base64Of(file) });
    } catch {
      fault = 'NOT_A_TABLE';
    }
  }

  function dragged(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dragging = event.type === 'dragover';
    if (event.type === 'drop') take(event.dataTransfer.files[0]);
  }

  function chosen({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    take(input.files?.[0]);
    input.value = '';
  }
</script>

<!-- A file that misses the box would otherwise be opened by the browser in place of the app. -->
<svelte:window ondragover={dragged} ondragleave={dragged} ondrop={dragged} />

{#if fault}<Notice tone="danger">{problemText({ reason: fault })}</Notice>{/if}
<div class="columns">
  <label class={{ dragging }}>
    <Icon name="upload" size="2.5rem" />
    <b>{t.drop}</b>
    <span class="small muted">{t.formats}</span>
    <input class="sr-only" type="file" onchange={chosen} />
  </label>
  <Panel>
    <Form submit={t.preview} disabled={!pasted.trim()} onsubmit={() => take(new Blob(['\uFEFF', pasted]))}>
      <Field label={t.paste} hint={t.pasteHint}>
        {#snippet children(control)}
          <textarea {...control} rows="7" spellcheck="false" bind:value={pasted}></textarea>
        {/snippet}
      </Field>
    </Form>
  </Panel>
</div>

<style>
  .columns {
    align-items: stretch;
  }

  label {
    position: relative;
    display: grid;
    gap: var(--space-2);
    place-content: center;
    place-items: center;
    padding: var(--space-6) var(--space-5);
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius-l);
    color: var(--accent);
    text-align: center;
    cursor: pointer;
  }

  label:hover,
  .dragging {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  label:focus-within {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }

  b {
    font-size: var(--text-l);
  }

  textarea {
    resize: vertical;
  }
</style>
