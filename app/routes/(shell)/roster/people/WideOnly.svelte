<!-- @component A button's words, where there is room for them. The button needs a `label` for where there is not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<span>{@render children()}</span>

<style>
  @media (width < 44rem) {
    span {
      display: none;
    }
  }
</style>
