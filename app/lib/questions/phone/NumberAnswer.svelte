<script lang="ts">
  import { untrack } from 'svelte';
  import { formatNumber, language } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import type { Asked } from '../fields.ts';
  import { t } from '../questions.messages.ts';
  import { rangeInWords } from '../range.ts';
  import { readNumber } from '../read-number.ts';

  interface Props {
    question: Asked;
    saved: number | null;
    ongive: (value: number) => void;
  }

  let { question, saved, ongive }: Props = $props();
  const { min, max, step, unit } = $derived(question);
  const asTyped = (value: number) => formatNumber(value, { useGrouping: false, maximumFractionDigits: 9 });

  let typed = $state(untrack(() => (saved === null ? '' : asTyped(saved))));
  let unreadable = $state(false);
  const value = $derived(readNumber(typed, { unit: unit ?? '', decimalComma: language.current === 'ru' }));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    unreadable = value === null;
    if (value !== null) ongive(value);
  }
</script>

<form {onsubmit}>
  <!-- An iPhone's keypad for decimals has no minus. -->
  <TextField
    label={t.yourAnswer}
    hideLabel
    placeholder={t.yourAnswer}
    hint={rangeInWords(question)}
    error={unreadable && value === null ? t.notANumber : undefined}
    inputmode={min !== null && min >= 0 ? 'decimal' : 'text'}
    enterkeyhint="send"
    autocomplete="off"
    bind:value={typed}
  />
  <Button type="submit" variant="primary">{t.send}</Button>
  {#if min !== null && max !== null}
    <input
      type="range"
      aria-label={t.slider}
      {min}
      {max}
      step={step ?? Math.min(1, 10 ** Math.floor(Math.log10((max - min) / 10)))}
      value={value ?? min}
      oninput={({ currentTarget }) => (typed = asTyped(currentTarget.valueAsNumber))}
      onchange={({ currentTarget }) => ongive(currentTarget.valueAsNumber)}
    />
  {/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 var(--space-2);
    align-items: start;
  }
  input {
    grid-column: 1 / -1;
    width: 100%;
    height: 2.75rem;
    margin: 0;
  }
</style>
