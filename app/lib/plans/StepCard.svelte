<!-- @component A step as its teacher reads it: what the room gets, and the notes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Step } from './documents.ts';
  import { t } from './plans.messages.ts';
  import Prose from './Prose.svelte';
  import { kindOf } from './steps/index.ts';

  interface Props {
    step: Step;
    number: number;
    notes?: boolean;
    actions?: Snippet;
  }

  let { step, number, notes = true, actions }: Props = $props();
  const kind = $derived(kindOf(step));
</script>

<div class="card">
  <div class="spread">
    <p class="small muted kind">
      <Icon name={kind.icon} />
      {number}. {kind.name(step.settings)}{step.minutes ? ` · ${t.minutes(step.minutes)}` : ''}
    </p>
    {@render actions?.()}
  </div>
  <h3><bdi>{kind.title(step.settings)}</bdi></h3>
  {#if kind.Details}<kind.Details settings={step.settings} />{/if}
  {#if notes && step.notes}
    <div class="notes">
      <p class="small kind"><Icon name="lock" /><b>{t.notes}</b></p>
      <Prose text={step.notes} />
    </div>
  {/if}
</div>

<style>
  .card,
  .notes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  .kind {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }
  h3 {
    overflow-wrap: anywhere;
  }
  .notes {
    margin-top: var(--space-2);
    padding: var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--warning-soft);
  }
</style>
