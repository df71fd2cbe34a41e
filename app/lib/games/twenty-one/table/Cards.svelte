<script lang="ts">
  import type { Rank } from '$lib/ui/pieces/card-faces.ts';
  import Card from '$lib/ui/pieces/Card.svelte';
  import type { Seat } from '../documents.ts';
  import { cardsInWords } from './explain.ts';

  let { seat, awaitsCard = false }: { seat: Seat; awaitsCard?: boolean } = $props();

  // The game knows only points. The suit is for looks.
  const rankOf = (points: number) => (points === 11 ? 'A' : String(points)) as Rank;
</script>

<div role="img" aria-label={cardsInWords(seat)}>
  {#each { length: seat.cardCount }, index (index)}
    {const points = $derived(seat.cards?.[index])}
    {#key points}
      <span class="card">
        <Card
          rank={points ? rankOf(points) : undefined}
          suit={index + (seat.cards?.[0] ?? 0) + seat.player.name.length}
        />
      </span>
    {/key}
  {/each}
  {#if awaitsCard || seat.cardCount === 0}<span class={['place', { awaitsCard }]}></span>{/if}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
  }

  span {
    flex: none;
    width: var(--card-width);
    aspect-ratio: 5 / 7;
  }

  span + span {
    margin-left: calc(var(--card-width) / -9);
  }

  .card {
    animation: deal 0.4s var(--ease);
  }

  .place {
    border: 2px dashed var(--line);
    border-radius: 9% / 6.4%;
  }

  .awaitsCard {
    margin-left: var(--space-1);
    border-color: var(--brass);
    animation: wait 1s infinite alternate;
  }

  @keyframes deal {
    from {
      opacity: 0;
      transform: translate(5rem, -2rem) rotate(16deg) rotateY(70deg);
    }
  }

  @keyframes wait {
    to {
      opacity: 0.35;
    }
  }
</style>
