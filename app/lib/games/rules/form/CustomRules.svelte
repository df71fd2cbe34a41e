<!-- @component A field for each rule. While one is wrong it says why, and its form cannot be sent. -->
<script lang="ts">
  import Checkbox from '../../../ui/fields/Checkbox.svelte';
  import Select from '../../../ui/fields/Select.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import type { RulesForm } from '../../definition.ts';
  import { plainWords } from '../../unknown/words.ts';
  import type { GameKind } from '../kinds.ts';
  import { t } from '../rules.messages.ts';
  import type { Rules } from '../setup.ts';

  type Rule = GameKind['rules'][number];

  interface Props {
    game: GameKind;
    form: RulesForm;
    initial: Rules;
    /** Gets nothing while the values are not allowed. */
    onchange(allowed: Rules | undefined): void;
  }

  let { game, form, initial, onchange }: Props = $props();
  // svelte-ignore state_referenced_locally (it is only where the fields begin)
  const draft = $state({ ...initial });

  const rangeOf = ({ min, max, step }: Rule) => t.range(min ?? 0, max ?? 0, step ?? 1);

  function isOutOfRange({ name, min, max, step }: Rule): boolean {
    const value = draft[name];
    if (min === null || max === null) return false;
    return typeof value !== 'number' || value < min || value > max || (value - min) % (step ?? 1) !== 0;
  }

  const errors = $derived.by(() => {
    const wrong = game.rules.filter(isOutOfRange);
    if (wrong.length === 0) return form.clashes?.(draft) ?? {};
    return Object.fromEntries(wrong.map((rule) => [rule.name, t.outOfRange(rangeOf(rule))]));
  });

  function set(rule: string, value: Rules[string]) {
    draft[rule] = value;
    onchange(Object.values(errors).some(Boolean) ? undefined : { ...draft });
  }
</script>

<div class="row">
  {#each game.rules as rule (rule.name)}
    {const { name, min, max, step, choices } = $derived(rule)}
    {const label = $derived(form.label(name) ?? plainWords(name))}
    {#if typeof game.standard[name] === 'boolean'}
      <div class="wide">
        <Checkbox {label} bind:checked={() => draft[name] === true, (on) => set(name, !!on)} />
      </div>
    {:else if choices?.length}
      <div class="wide">
        <Select
          {label}
          options={choices.map((value) => ({ value, label: form.choice?.(value) ?? plainWords(value) }))}
          bind:value={() => String(draft[name]), (value) => set(name, value)}
        />
      </div>
    {:else}
      <TextField
        {label}
        type="number"
        inputmode="numeric"
        {min}
        {max}
        {step}
        hint={rangeOf(rule)}
        error={errors[name]}
        bind:value={() => draft[name] as number, (value) => set(name, value)}
        {@attach (input: HTMLInputElement) => input.setCustomValidity(errors[name] ?? '')}
      />
    {/if}
  {/each}
</div>

<style>
  .row {
    align-items: flex-start;
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .row > :global(div) {
    flex: 1 1 7rem;
    min-width: 0;
  }
  .row > .wide {
    flex-basis: 100%;
  }
</style>
