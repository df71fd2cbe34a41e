<!-- @component One step in the editor: a line that can be moved, which opens to the step's fields. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { GameKind } from '../../games/rules/kinds.ts';
  import Button from '../../ui/Button.svelte';
  import TextArea from '../../ui/fields/TextArea.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { announce } from '../../ui/overlays/announcer.svelte.ts';
  import { t as plans } from '../plans.messages.ts';
  import { kindOf } from '../steps/index.ts';
  import { type DraftStep, MAX_STEPS, type PlanDraft } from './draft.svelte.ts';
  import { t } from './editing.messages.ts';

  interface Props {
    draft: PlanDraft;
    step: DraftStep;
    index: number;
    games: readonly GameKind[];
    ondragstart(event: DragEvent): void;
  }

  let { draft, step = $bindable(), index, games, ondragstart }: Props = $props();
  const kind = $derived(kindOf(step));
  const open = $derived(draft.openKey === step.key);
  const number = $derived(index + 1);

  /** Moving an element drops its focus, and the next press should move the same step on. */
  async function moveBy(places: number, { currentTarget: button }: MouseEvent) {
    draft.move(index, index + places);
    await tick();
    if (button instanceof HTMLElement) button.focus();
    announce(t.moved(number, draft.steps.length));
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (the buttons move it by keyboard) -->
<div class="line" draggable="true" {ondragstart}>
  <button
    type="button"
    class="name"
    data-step={step.key}
    aria-expanded={open}
    onclick={() => (draft.openKey = open ? null : step.key)}
  >
    <Icon name={kind.icon} size="1.25rem" />
    <span>
      <span class="small muted">
        {number}. {kind.name(step.settings)}{step.minutes ? ` · ${plans.minutes(step.minutes)}` : ''}
      </span>
      <b><bdi>{kind.title(step.settings) || t.untitled}</bdi></b>
    </span>
  </button>
  <div class="row">
    <Button
      size="small"
      variant="ghost"
      icon="up"
      label={t.up(number)}
      disabled={index === 0}
      onclick={(event) => moveBy(-1, event)}
    />
    <Button
      size="small"
      variant="ghost"
      icon="down"
      label={t.down(number)}
      disabled={number === draft.steps.length}
      onclick={(event) => moveBy(1, event)}
    />
    <Button
      size="small"
      variant="ghost"
      icon="copy"
      label={t.duplicate(number)}
      disabled={draft.steps.length >= MAX_STEPS}
      onclick={() => draft.insert(number, step)}
    />
    <Button
      size="small"
      variant="ghost"
      icon="trash"
      label={t.remove(number)}
      onclick={() => draft.remove(index)}
    />
  </div>
</div>
{#if open}
  <div class="stack fields">
    <kind.Form bind:settings={step.settings} {games} later={draft.steps.slice(number)} />
    <TextArea label={plans.notes} hint={t.notesHint} maxlength={4000} bind:value={step.notes} />
    <div class="minutes">
      <TextField label={t.minutes} type="number" min={1} max={180} bind:value={step.minutes} />
    </div>
  </div>
{/if}

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    padding: var(--space-1);
  }
  .name {
    display: flex;
    flex: 1 1 14rem;
    gap: var(--space-3);
    align-items: center;
    min-width: 0;
    padding: var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: inherit;
    text-align: start;
    cursor: pointer;
  }
  .name:hover {
    background: var(--sunken);
  }
  .name > span {
    display: grid;
    overflow-wrap: anywhere;
  }
  .row {
    --gap: 0;
  }
  .fields {
    padding: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .minutes {
    max-width: 8rem;
  }
</style>
