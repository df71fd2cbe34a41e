<script lang="ts">
  import Cards from './Cards.svelte';
  import type { Seat } from '../documents.ts';
  import { t } from '../twenty-one.messages.ts';
  import { nameOf } from '../../names.ts';

  let { seats, count }: { seats: Seat[]; count: number } = $props();
</script>

<div class="spread tie" data-testid="tie">
  <b>{t.tie(count, seats[0]?.score ?? 0)}</b>
  <div class="hands">
    {#each seats as seat (seat.player.id)}
      <figure>
        <Cards {seat} />
        <figcaption class="small">{nameOf(seat.player)}</figcaption>
      </figure>
    {/each}
  </div>
</div>

<style>
  .tie {
    justify-content: space-evenly;
    padding: var(--space-3);
    border-radius: var(--radius-l);
    background: var(--warning-soft);
  }

  .hands {
    --card-width: 2.4rem;
    --small-card-width: 2.4rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    min-width: 0;
    gap: var(--space-4);
    text-align: center;
    overflow-wrap: anywhere;
  }
  figure {
    max-width: 100%;
  }
</style>
