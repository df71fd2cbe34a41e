<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements';
  import Field, { type FieldProps } from './Field.svelte';

  type Props = FieldProps & Omit<HTMLTextareaAttributes, 'value'> & { value: string };

  let { label, hint, error, hideLabel, value = $bindable(), ...rest }: Props = $props();
</script>

<Field {label} {hint} {error} {hideLabel}>
  {#snippet children(control)}
    <textarea rows="4" {...control} {...rest} bind:value></textarea>
  {/snippet}
</Field>
