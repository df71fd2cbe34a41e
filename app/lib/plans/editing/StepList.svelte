<!-- @component A draft's steps, which can be dragged into another order, and the buttons that add one. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { GameKind } from '../../games/rules/kinds.ts';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/states/Empty.svelte';
  import Notice from '../../ui/states/Notice.svelte';
  import { STEP_KINDS } from '../steps/index.ts';
  import { MAX_STEPS, type PlanDraft } from './draft.svelte.ts';
  import { t } from './editing.messages.ts';
  import StepEditor from './StepEditor.svelte';

  let { draft, games }: { draft: PlanDraft; games: readonly GameKind[] } = $props();
  let dragged = $state<number | null>(null);
  let over = $state<number | null>(null);

  // The step that is opened, by whatever means, is brought into view.
  $effect(() => {
    const key = draft.openKey;
    void tick().then(() => document.querySelector<HTMLElement>(`[data-step="${key}"]`)?.focus());
  });

  function pickUp(event: DragEvent, index: number) {
    dragged = index;
    event.dataTransfer?.setData('application/x-step', String(index));
  }

  function hover(event: DragEvent, index: number) {
    if (dragged === null) return;
    event.preventDefault();
    over = index;
  }

  function drop(event: DragEvent, index: number) {
    if (dragged === null) return;
    event.preventDefault();
    draft.move(dragged, index);
    dragged = over = null;
  }
</script>

{#if draft.steps.length === 0}<Empty icon="flow" title={t.noSteps} hint={t.noStepsHint} />
{:else}
  <ol class="plain stack" ondragend={() => (dragged = over = null)}>
    {#each draft.steps as step, index (step.key)}
      <li
        class={{ open: draft.openKey === step.key, over: over === index && dragged !== index }}
        ondragover={(event) => hover(event, index)}
        ondrop={(event) => drop(event, index)}
      >
        <StepEditor {draft} {step} {index} {games} ondragstart={(event) => pickUp(event, index)} />
      </li>
    {/each}
  </ol>
{/if}
<div role="status" class={{ 'sr-only': !draft.removed }}>
  {#if draft.removed}
    {const { step, index } = $derived(draft.removed)}
    <Notice>
      <div class="spread">
        {t.removed(index + 1)}
        <Button size="small" onclick={() => draft.insert(index, step)}>{t.undo}</Button>
      </div>
    </Notice>
  {/if}
</div>
<div class="row" role="group" aria-label={t.add}>
  {#each STEP_KINDS as kind (kind.kind)}
    <Button
      size="small"
      icon="plus"
      disabled={draft.steps.length >= MAX_STEPS}
      onclick={() => games[0] && draft.add(kind, games[0])}
    >
      {kind.name()}
    </Button>
  {/each}
</div>

<style>
  ol,
  .row {
    --gap: var(--space-2);
  }
  li {
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .open {
    border-color: var(--accent);
  }
  .over {
    outline: 2px dashed var(--accent);
  }
</style>
