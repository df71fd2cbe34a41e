<script lang="ts">
  import Notice from '$lib/ui/Notice.svelte';
  import Cards from './Cards.svelte';
  import type { Seat } from './documents.ts';
  import { t } from './twenty-one.messages.ts';
  import { nameOf } from '../names.ts';

  let { seats, count }: { seats: Seat[]; count: number } = $props();
</script>

<Notice tone="warning" icon="repeat">
  <div class="spread" data-testid="tie">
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
</Notice>

<style>
  .hands {
    --card-width: 2.4rem;
    display: flex;
    gap: var(--space-4);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
