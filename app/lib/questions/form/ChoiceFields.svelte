<script lang="ts">
  import { tick } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import { letterOf } from '../numbers.ts';
  import { t } from './form.messages.ts';

  const [FEWEST, MOST] = [2, 8];

  let { choices, onchange }: { choices: readonly string[]; onchange: (choices: string[]) => void } = $props();
  let list: HTMLElement;

  async function change(changed: string[], focused: number) {
    onchange(changed);
    await tick();
    list.querySelectorAll('input')[focused]?.focus();
  }

  const without = (place: number) => choices.filter((_, other) => other !== place);
  const retyped = (place: number, text: string) =>
    choices.map((kept, other) => (other === place ? text : kept));
</script>

<div class="choices" bind:this={list}>
  {#each choices as choice, place (place)}
    <div class="choice">
      <b aria-hidden="true">{letterOf(place)}</b>
      <TextField
        label={t.choice(letterOf(place))}
        hideLabel
        maxlength={100}
        autocomplete="off"
        bind:value={() => choice, (text) => onchange(retyped(place, text))}
      />
      {#if choices.length > FEWEST}
        <Button
          size="small"
          variant="ghost"
          icon="close"
          label={t.removeChoice(letterOf(place))}
          onclick={() => change(without(place), Math.max(0, place - 1))}
        />
      {/if}
    </div>
  {/each}
  <div class="row">
    {#if choices.length < MOST}
      <Button size="small" icon="plus" onclick={() => change([...choices, ''], choices.length)}>
        {t.addChoice}
      </Button>
    {/if}
    {#if choices.every((choice) => !choice)}
      <Button size="small" variant="ghost" onclick={() => change([t.yes, t.no], 1)}>{t.yesOrNo}</Button>
    {/if}
  </div>
</div>

<style>
  .choices,
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .choice {
    grid-template-columns: 1rem minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
  }
</style>
