<!-- @component A label, a hint and an error around any control, which takes the attributes handed to it. -->
<script lang="ts" module>
  export interface FieldProps {
    label: string;
    hint?: string;
    error?: string;
    hideLabel?: boolean;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  type Control = { id: string; class: string; 'aria-describedby'?: string; 'aria-invalid'?: true };

  let { label, hint, error, hideLabel, children }: FieldProps & { children: Snippet<[Control]> } = $props();
  const id = $props.id();
</script>

<div>
  <label for={id} class={{ 'sr-only': hideLabel }}>{label}</label>
  {@render children({
    id,
    class: 'control',
    'aria-describedby': error || hint ? `${id}-note` : undefined,
    'aria-invalid': error ? true : undefined,
  })}
  {#if error}
    <p id="{id}-note" class="small error" role="alert">{error}</p>
  {:else if hint}
    <p id="{id}-note" class="small muted">{hint}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    align-content: start;
  }

  label {
    font-size: var(--text-s);
    font-weight: 600;
  }

  .error {
    color: var(--danger);
  }
</style>
