<!-- @component Both hands of an ended game, face up. -->
<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import type { SpectatorProps } from '../../spectating/spectating.ts';
  import Cards from '../table/Cards.svelte';
  import type { Game } from './documents.ts';
  import Sum from './Sum.svelte';

  let { game, names, winner }: SpectatorProps<Game> = $props();
</script>

<div class="hands">
  {#each game.seats as hand, seat (seat)}
    {const name = $derived(names[seat] ?? '')}
    <div class="hand">
      <p class={{ won: seat === winner }}>
        {#if seat === winner}<Icon name="trophy" />{/if}
        <bdi>{name}</bdi>
      </p>
      <Sum score={hand.score} limit={game.rules.limit} />
      <Cards seat={{ ...hand, player: { name } }} />
    </div>
  {/each}
</div>

<style>
  .hands {
    --card-width: 1.6em;
    --small-card-width: 1.3em;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.8em;
  }

  .hand {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.15em 0.4em;
    align-items: center;
  }

  .hand :global(.fan) {
    justify-content: flex-start;
  }

  p {
    grid-column: 1 / -1;
    overflow: hidden;
    font-size: 0.8em;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .won {
    color: var(--brass);
    font-weight: 700;
  }
</style>
