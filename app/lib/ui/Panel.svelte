<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, actions, children }: { title?: string; actions?: Snippet; children: Snippet } = $props();
  const id = $props.id();
</script>

<section class="stack" aria-labelledby={title ? id : undefined}>
  {#if title || actions}
    <div class="spread">
      {#if title}<h2 {id}>{title}</h2>{/if}
      {#if actions}<div class="row">{@render actions()}</div>{/if}
    </div>
  {/if}
  {@render children()}
</section>

<style>
  section {
    padding: clamp(var(--space-4), 3vw, var(--space-5));
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
</style>
