<!-- @component Why the list cannot be stored, with the ways to put a row right. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { t } from '../import.messages.ts';
  import { asksWho, type StepProps, withRows } from '../import.ts';
  import { problemText } from '../problems.messages.ts';
  import CommonGroup from './CommonGroup.svelte';
  import RowDialog from './RowDialog.svelte';

  const SHOWN = 20;
  const OF_THE_NAME = ['NO_NAME', 'BAD_NAME', 'WRONG_ENCODING', 'SAME_USERNAME'];

  let step: StepProps = $props();
  const faults = $derived(step.preview.problems.filter((problem) => !asksWho(problem)));
  let edited = $state<string>();
</script>

<Notice tone="danger">
  <p><b>{t.problems(faults.length)}</b></p>
  <ul class="plain">
    {#each faults.slice(0, SHOWN) as fault (fault)}
      {const key = $derived(fault.key)}
      <li>
        <p>
          {#if fault.row}<b>{t.place(fault.row, fault.sheet)}</b>{/if}
          {problemText(fault)}
        </p>
        {#if key}
          <div class="row">
            {#if OF_THE_NAME.includes(fault.reason)}
              <Button size="small" disabled={step.busy} onclick={() => (edited = key)}>
                {t.correctName}
              </Button>
            {/if}
            <Button
              size="small"
              disabled={step.busy}
              onclick={() => step.oncorrect(withRows(step.corrections, { key, leaveOut: true }))}
            >
              {t.leaveOut}
            </Button>
          </div>
        {/if}
      </li>
    {/each}
    {#if faults.length > SHOWN}<li>{t.others(faults.length - SHOWN)}</li>{/if}
  </ul>
</Notice>
{#if step.corrections.group || step.corrections.groupBySheet}<CommonGroup {...step} />{/if}

{#if edited}<RowDialog {...step} row={{ key: edited, name: '' }} onclose={() => (edited = undefined)} />{/if}

<style>
  li {
    display: grid;
    gap: var(--space-2);
    margin-top: var(--space-3);
    overflow-wrap: anywhere;
  }
</style>
