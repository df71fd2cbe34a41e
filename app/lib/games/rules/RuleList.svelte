<script lang="ts">
  let { rules }: { rules: Record<string, string> } = $props();
</script>

<ol class="stack">
  {#each Object.values(rules) as rule (rule)}<li>{rule}</li>{/each}
</ol>

<style>
  ol {
    --gap: var(--space-2);
    padding-left: var(--space-5);
  }
</style>
