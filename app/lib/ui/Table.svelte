<!-- @component Give it thead and tbody. It scrolls sideways by itself; cells of class "number" align right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div role="group" aria-label={label} tabindex="0">
  <table aria-label={label}>{@render children()}</table>
</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  table :global(:is(th, td)) {
    padding: var(--space-2) clamp(var(--space-1), 1.5vw, var(--space-3));
    text-align: start;
  }

  table :global(tbody tr) {
    border-top: 1px solid var(--line);
  }

  table :global(thead th) {
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 600;
    /* Chinese may otherwise break after every character. */
    word-break: keep-all;
  }

  table :global(:is(th, td).number) {
    text-align: end;
  }
</style>
