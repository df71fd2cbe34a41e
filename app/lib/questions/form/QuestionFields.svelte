<!-- @component The fields of a question, for the desk and for a plan's editor. Pass the draft through `tidy` to save it. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import Choice from '../../ui/fields/Choice.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import type { PredictionKind } from '../fields.ts';
  import { t as questions } from '../questions.messages.ts';
  import ChoiceFields from './ChoiceFields.svelte';
  import type { Draft } from './draft.ts';
  import { t } from './form.messages.ts';
  import { predictionsOf } from './predictions.svelte.ts';

  interface Props {
    draft: Draft;
    /** The game that a prediction would be about. Null offers none. */
    setup: { kind: string } | null;
    /** Shown among a prediction's fields. */
    about?: Snippet;
  }

  let { draft = $bindable(), setup, about }: Props = $props();
  const predictions = predictionsOf(() => setup?.kind ?? null);
  const kind = $derived(draft.prediction ? 'prediction' : draft.choices ? 'choice' : 'number');
  const change = (changes: Partial<Draft>) => (draft = { ...draft, ...changes });

  let keptChoices = ['', ''];
  /** The text that this form put in. It gives way to the next suggestion, and the teacher's own never does. */
  let suggested = '';
  $effect(() => {
    const text = predictions.options.find(({ value }) => value === draft.prediction)?.text ?? '';
    untrack(() => {
      if (text !== suggested && draft.text === suggested) change({ text });
      if (draft.text === text) suggested = text;
    });
  });

  function choose(chosen: typeof kind) {
    keptChoices = draft.choices ?? keptChoices;
    change({
      choices: chosen === 'choice' ? keptChoices : null,
      prediction: chosen === 'prediction' ? (predictions.options[0]?.value ?? 'JUDGEMENT') : null,
    });
  }
</script>

<div class="stack">
  <Choice
    label={t.kind}
    options={[
      { value: 'choice' as const, label: t.aChoice },
      { value: 'number' as const, label: t.aNumber },
      ...(setup || draft.prediction ? [{ value: 'prediction' as const, label: t.aPrediction }] : []),
    ]}
    bind:value={() => kind, choose}
  />
  {#if draft.prediction}
    {@render about?.()}
    <Select
      label={t.predict}
      hint={t.predictHint}
      options={setup ? predictions.options : [{ value: draft.prediction, label: t[draft.prediction] }]}
      bind:value={() => draft.prediction, (prediction: PredictionKind | null) => change({ prediction })}
    />
  {/if}
  <TextField
    label={questions.question}
    required
    maxlength={300}
    autocomplete="off"
    bind:value={() => draft.text, (text) => change({ text })}
  />
  {#if kind === 'choice'}
    <ChoiceFields choices={draft.choices ?? []} onchange={(choices) => change({ choices })} />
  {:else if kind === 'number'}
    <div class="scale">
      {#each ['min', 'max', 'step'] as const as name (name)}
        <TextField
          label={t[name]}
          type="number"
          step="any"
          bind:value={() => draft[name], (value) => change({ [name]: value ?? null })}
        />
      {/each}
      <TextField label={t.unit} maxlength={20} bind:value={() => draft.unit, (unit) => change({ unit })} />
      <p class="small muted">{t.optional}</p>
    </div>
  {/if}
</div>

<style>
  .stack {
    --choice: 8rem;
  }
  .scale {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    gap: var(--space-2);
  }
  p {
    grid-column: 1 / -1;
  }
</style>
