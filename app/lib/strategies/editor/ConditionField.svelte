<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import { type Fact, valuesOf } from '../documents.ts';
  import type { Condition } from '../lines.ts';
  import { comparisons, t } from '../strategies.messages.ts';
  import { capitalised, labelOf, type StrategyWording } from '../wording.ts';
  import { type Comparison, comparisonOf, COMPARISONS, conditionOf, newCondition } from './conditions.ts';

  interface Props {
    condition: Condition;
    place: number;
    facts: readonly Fact[];
    wording: StrategyWording;
    onremove(): void;
  }

  let { condition = $bindable(), place, facts, wording, onremove }: Props = $props();
  // Kept apart from the condition, so that a range whose ends meet stays a range.
  let comparison = $state(comparisonOf(condition));
  const fact = $derived(facts.find(({ name }) => name === condition.fact));
  const cases = $derived(wording.facts()[condition.fact]?.cases);
  const value = $derived(condition.min ?? condition.max ?? fact?.max ?? 0);
  const high = $derived(condition.max ?? value);
  // A program, or other rules, may have left a fact or a bound that is not on offer.
  const names = $derived([...new Set([...facts.map(({ name }) => name), condition.fact])]);
  const numbers = $derived(
    [...new Set([...(fact ? valuesOf(fact) : []), value, high])]
      .sort((a, b) => a - b)
      .map((each) => ({ value: each, label: cases?.[each] ? capitalised(cases[each]) : String(each) })),
  );

  function set(next: Comparison, from: number, to: number) {
    comparison = next;
    condition = conditionOf(condition.fact, next, from, to);
  }

  function choose(name: string) {
    const chosen = facts.find((each) => each.name === name);
    if (!chosen) return;
    condition = newCondition(chosen);
    comparison = comparisonOf(condition);
  }
</script>

<div class="condition" role="group" aria-label={t.condition(place)}>
  <div class="fact">
    <Select
      label={place === 1 ? t.when : t.andWhen}
      options={names.map((name) => ({ value: name, label: labelOf(wording, name) }))}
      bind:value={() => condition.fact, choose}
    />
    <Button variant="ghost" icon="close" label={t.removeCondition(place)} onclick={onremove} />
  </div>
  <div class={['bound', { range: comparison === 'between' && !cases }]}>
    {#if !cases}
      <Select
        label={t.comparison}
        hideLabel
        options={COMPARISONS.map((each) => ({ value: each, label: comparisons[each] }))}
        bind:value={() => comparison, (next) => set(next, value, high)}
      />
    {/if}
    <Select
      label={comparison === 'between' ? t.from : t.value}
      hideLabel
      options={numbers}
      bind:value={() => value, (next) => set(cases ? 'exactly' : comparison, next, Math.max(next, high))}
    />
    {#if comparison === 'between' && !cases}
      <Select
        label={t.to}
        hideLabel
        options={numbers}
        bind:value={() => high, (next) => set(comparison, Math.min(next, value), next)}
      />
    {/if}
  </div>
</div>

<style>
  .condition,
  .fact,
  .bound {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .fact {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
  }
  .bound {
    grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
  }
  .range {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .range > :global(:first-child) {
    grid-column: 1 / -1;
  }
</style>
