<script lang="ts" generics="Value extends string | number | null | undefined">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field, { type FieldProps } from './Field.svelte';

  type Props = FieldProps & Omit<HTMLInputAttributes, 'value'> & { value: Value };

  let { label, hint, error, hideLabel, value = $bindable(), ...rest }: Props = $props();
</script>

<Field {label} {hint} {error} {hideLabel}>
  {#snippet children(control)}
    <input {...control} {...rest} bind:value />
  {/snippet}
</Field>
