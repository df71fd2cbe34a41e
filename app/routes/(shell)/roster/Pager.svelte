<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import { untrack } from 'svelte';
  import { t } from './roster.messages.ts';

  interface Props {
    total?: string;
    pageInfo: { hasNextPage: boolean; endCursor: string | null };
    /** The cursors that lead to the page on show. */
    trail: string[];
  }

  let { total, pageInfo, trail = $bindable() }: Props = $props();
  const next = $derived(
    pageInfo.hasNextPage && pageInfo.endCursor !== trail.at(-1) ? pageInfo.endCursor : null,
  );

  // A page whose last rows have gone gives way to the one before.
  $effect(() => {
    if (pageInfo.endCursor === null) untrack(() => trail.length > 0 && (trail = trail.slice(0, -1)));
  });
</script>

<div class="spread">
  <p class="small muted" role="status">{total}</p>
  {#if trail.length > 0 || pageInfo.hasNextPage}
    <div class="row">
      <Button
        size="small"
        icon="left"
        label={t.previousPage}
        disabled={trail.length === 0}
        onclick={() => (trail = trail.slice(0, -1))}
      />
      <span class="small number" role="status">{t.page(trail.length + 1)}</span>
      <Button
        size="small"
        icon="right"
        label={t.nextPage}
        disabled={!next}
        onclick={() => next && (trail = [...trail, next])}
      />
    </div>
  {/if}
</div>
