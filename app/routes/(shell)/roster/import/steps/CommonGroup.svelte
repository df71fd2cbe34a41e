<!-- @component Puts everyone into one group, or each sheet into its own. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/fields/Checkbox.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { t } from '../import.messages.ts';
  import type { StepProps } from '../import.ts';
  import { columnKinds } from '../reading.messages.ts';

  let { preview, corrections, busy, oncorrect }: StepProps = $props();
  let open = $state(false);
  let typed = $state('');

  function apply() {
    oncorrect({ group: typed.trim() });
    open = false;
  }
</script>

<div class="row">
  {#if corrections.group}
    <p><b>{t.everyoneJoins}</b> <bdi>{corrections.group}</bdi></p>
    <Button
      variant="ghost"
      size="small"
      icon="close"
      label={t.noCommonGroup(corrections.group)}
      disabled={busy}
      onclick={() => oncorrect({ group: null })}
    />
  {:else}
    <Button size="small" icon="people" disabled={busy} onclick={() => (open = true)}>{t.commonGroup}</Button>
    {#if preview.suggestedGroups.length > 0}<span class="small muted">{t.suggested}</span>{/if}
    {#each preview.suggestedGroups as group (group)}
      <Button
        size="small"
        icon="plus"
        label="{t.commonGroup}: {group}"
        disabled={busy}
        onclick={() => oncorrect({ group })}
      >
        {group}
      </Button>
    {/each}
  {/if}
</div>
{#if preview.sheets.length > 1}
  <Checkbox
    label={t.bySheet}
    bind:checked={() => !!corrections.groupBySheet, (on) => oncorrect({ groupBySheet: on })}
  />
{/if}

<Dialog bind:open title={t.commonGroup}>
  <Form submit={t.apply} disabled={!typed.trim()} onsubmit={apply}>
    <TextField label={columnKinds.GROUP} autocomplete="off" maxlength={200} bind:value={typed} />
  </Form>
</Dialog>

<style>
  .row {
    --gap: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
