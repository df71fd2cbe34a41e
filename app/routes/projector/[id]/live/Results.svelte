<script lang="ts">
  import { flip } from 'svelte/animate';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Spectating } from '$lib/games/spectating/spectating.ts';
  import { namesAt, seatOf, type TableOnShow } from './documents.ts';
  import { t } from './live.messages.ts';

  let { results, spectating }: { results: readonly TableOnShow[]; spectating: Spectating } = $props();
  const Result = $derived(spectating.Result ?? spectating.Featured);
</script>

<section aria-label={t.results}>
  <h3>{t.results}</h3>
  {#if results.length === 0}<p class="muted">{t.noResults}</p>{/if}
  <ol class="plain">
    {#each results as table (table.game.id)}
      <li animate:flip={{ duration: prefersReducedMotion.current ? 0 : 400 }}>
        <Result
          game={table.game}
          names={namesAt(table)}
          turn={-1}
          winner={seatOf(table, table.game.winner)}
        />
      </li>
    {/each}
  </ol>
</section>

<style>
  h3 {
    color: var(--muted);
    font-size: 0.8em;
  }

  p {
    margin-top: 0.5em;
    font-size: 0.8em;
  }

  li {
    margin-top: 0.3em;
    padding: 0.25em 0.6em 0.35em;
    border-radius: 0.45em;
    background: var(--sunken);
    animation: arrive 0.6s var(--ease);
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
