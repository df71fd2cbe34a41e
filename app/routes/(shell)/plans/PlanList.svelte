<script lang="ts">
  import type { Listed } from '$lib/plans/library/lists.svelte.ts';
  import { t } from '$lib/plans/plans.messages.ts';

  let { plans }: { plans: readonly Listed[] } = $props();
</script>

<ul class="plain">
  {#each plans as { id, title, summary, minutes, stepCount } (id)}
    <li>
      <a href="/plans/{id}">
        <b><bdi>{title}</bdi></b>
        <span class="small muted">
          {t.stepCount(stepCount)}{minutes ? ` · ${t.minutes(minutes)}` : ''}
        </span>
        {#if summary}<span class="small" dir="auto">{summary}</span>{/if}
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-3);
  }
  a {
    display: grid;
    gap: var(--space-1);
    align-content: start;
    height: 100%;
    padding: var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:hover {
    border-color: var(--accent);
    background: var(--sunken);
  }
  b {
    font: 700 var(--text-l) / 1.25 var(--font-display);
  }
</style>
