<!-- @component One of a few short options, in a line: radio buttons drawn as chips. -->
<script lang="ts" generics="Value">
  import Icon from '../../../ui/Icon.svelte';

  interface Props {
    label: string;
    value: Value;
    options: readonly { value: Value; label: string }[];
  }

  let { label, value = $bindable(), options }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row">
    {#each options as option (option.value)}
      <label class={{ chosen: option.value === value }}>
        <input type="radio" {name} value={option.value} bind:group={value} />
        {#if option.value === value}<Icon name="check" size="1em" />{/if}
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0 0 var(--space-1);
  }
  legend,
  label {
    font-size: var(--text-s);
    font-weight: 600;
  }
  .row {
    --gap: var(--space-2);
  }
  label {
    position: relative;
    display: flex;
    gap: var(--space-1);
    align-items: center;
    min-height: 2.25rem;
    padding: 0 var(--space-3);
    border-radius: 1.125rem;
    line-height: 1.2;
  }
  .chosen {
    background: var(--accent-soft);
    color: var(--accent);
  }
  /* The button itself is the chip's outline, so it takes the taps and the focus ring. */
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border: 1px solid var(--line-strong);
    border-radius: inherit;
    background: none;
    cursor: pointer;
    appearance: none;
  }
  .chosen input {
    border-color: var(--accent);
  }
</style>
