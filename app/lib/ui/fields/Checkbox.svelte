<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  type Props = HTMLInputAttributes & { label: string; hint?: string; hideLabel?: boolean };

  let { label, hint, hideLabel, checked = $bindable(), ...rest }: Props = $props();
</script>

<label>
  <input type="checkbox" {...rest} bind:checked />
  <span class={{ 'sr-only': hideLabel }}>
    {label}
    {#if hint}<span class="small muted hint">{hint}</span>{/if}
  </span>
</label>

<style>
  label {
    position: relative;
    display: flex;
    gap: var(--space-3);
    cursor: pointer;
  }

  input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    margin: 0.125rem 0;
  }

  .hint {
    display: block;
  }
</style>
