<!-- @component One of a few options, all on show: radio buttons drawn as tiles. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    options: readonly { value: Value; label: string; hint?: string }[];
  }

  let { label, value = $bindable(), options }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label class={{ chosen: option.value === value }}>
        <input type="radio" {name} value={option.value} bind:group={value} />
        <span>
          <b>{option.label}</b>
          {#if option.hint}<span class="small muted">{option.hint}</span>{/if}
        </span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0 0 var(--space-1);
    font-size: var(--text-s);
    font-weight: 600;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--choice, 10rem)), 1fr));
    gap: var(--space-2);
  }

  label {
    display: flex;
    gap: var(--space-2);
    align-items: flex-start;
    padding: 0.6rem var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }

  .chosen {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  input {
    flex: none;
    margin: 0.35rem 0 0;
  }

  span {
    display: grid;
    align-content: start;
  }

  b {
    font-weight: 600;
  }
</style>
