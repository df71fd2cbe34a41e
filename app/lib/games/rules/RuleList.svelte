<script lang="ts">
  let { rules }: { rules: readonly string[] } = $props();
</script>

<ol class="stack">
  {#each rules as rule (rule)}<li>{rule}</li>{/each}
</ol>

<style>
  ol {
    --gap: var(--space-2);
    padding-left: var(--space-5);
  }
</style>
