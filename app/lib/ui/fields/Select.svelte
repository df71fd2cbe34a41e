<script lang="ts" generics="Value">
  import Field, { type FieldProps } from './Field.svelte';

  type Props = FieldProps & {
    value: Value;
    options: readonly { value: Value; label: string }[];
    disabled?: boolean;
  };

  let { value = $bindable(), options, disabled, ...field }: Props = $props();
</script>

<Field {...field}>
  {#snippet children(control)}
    <select {...control} {disabled} bind:value>
      {#each options as option (option.value)}
        <option value={option.value}>{option.label}</option>
      {/each}
    </select>
  {/snippet}
</Field>
