<!-- @component One line, made of choices alone, so that it cannot be wrong. Its sentence follows each of them. -->
<script lang="ts">
  import Chips from '../../games/rules/form/Chips.svelte';
  import { common } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Form from '../../ui/fields/Form.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import type { Fact } from '../documents.ts';
  import type { Line } from '../lines.ts';
  import { t } from '../strategies.messages.ts';
  import { capitalised, chanceInWords, sentenceOf, type StrategyWording } from '../wording.ts';
  import ConditionField from './ConditionField.svelte';
  import { newCondition } from './conditions.ts';

  const MIXES = [0.05, 0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8, 0.9, 0.95];

  interface Props {
    initial: Line;
    facts: readonly Fact[];
    wording: StrategyWording;
    onsave(line: Line): void;
    onremove?(): void;
  }

  let { initial, facts, wording, onsave, onremove }: Props = $props();
  // svelte-ignore state_referenced_locally (it is only where the form begins)
  const { chance, when } = initial;
  const wasMixed = chance > 0 && chance < 1;
  const mixes = [...new Set([...MIXES, ...(wasMixed ? [chance] : [])])].sort((a, b) => a - b);
  /** A certain chance, or null for the mix. */
  let move = $state(wasMixed ? null : chance);
  let mix = $state(wasMixed ? chance : 0.5);
  let lastId = 0;
  let rows = $state(when.map((condition) => ({ id: ++lastId, condition })));
  const line = $derived({ when: rows.map(({ condition }) => ({ ...condition })), chance: move ?? mix });
  const unused = $derived(facts.find(({ name }) => line.when.every(({ fact }) => fact !== name)));
</script>

<p class="sentence" aria-live="polite">{sentenceOf(wording, line)}</p>
<Form submit={common.save} onsubmit={() => onsave(line)}>
  <Chips
    label={t.move}
    options={[
      { value: 1, label: capitalised(wording.bold()) },
      { value: 0, label: capitalised(wording.safe()) },
      { value: null, label: t.mix },
    ]}
    bind:value={move}
  />
  {#if move === null}
    <Select
      label={t.howOften}
      options={mixes.map((value) => ({ value, label: chanceInWords(value) }))}
      bind:value={mix}
    />
  {/if}
  {#each rows as row, index (row.id)}
    <ConditionField
      place={index + 1}
      {facts}
      {wording}
      bind:condition={row.condition}
      onremove={() => rows.splice(index, 1)}
    />
  {/each}
  <div class="spread">
    <Button
      size="small"
      icon="plus"
      disabled={!unused}
      onclick={() => unused && rows.push({ id: ++lastId, condition: newCondition(unused) })}
    >
      {t.addCondition}
    </Button>
    {#if onremove}<Button variant="ghost" size="small" icon="trash" onclick={onremove}>
        {t.removeLine}
      </Button>{/if}
  </div>
</Form>

<style>
  .sentence {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-soft);
    font-weight: 600;
    line-height: 1.35;
  }
  .spread {
    --gap: var(--space-2);
  }
</style>
