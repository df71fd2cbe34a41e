<script lang="ts">
  import Card from '$lib/ui/pieces/Card.svelte';
  import type { Seat } from '../documents.ts';
  import { rankOf } from '../pack.ts';
  import { cardsInWords } from './explain.ts';

  type Hand = Pick<Seat, 'cards' | 'courts' | 'cardCount'> & { player: { name: string } };

  let { seat, awaitsCard = false }: { seat: Hand; awaitsCard?: boolean } = $props();

  /** The most that show their corners in one row of the narrowest phone: at full size, and made smaller. */
  const [FULL_SIZE, ROW] = [7, 11];
  const rows = $derived(Math.max(1, Math.ceil(seat.cardCount / ROW)));
</script>

<div class={['cards', { long: seat.cardCount > FULL_SIZE }]} role="img" aria-label={cardsInWords(seat)}>
  {#each { length: rows }, row (row)}
    <div class="fan">
      {#each { length: Math.min(ROW, seat.cardCount - row * ROW) }, place (place)}
        {const index = $derived(row * ROW + place)}
        {const points = $derived(seat.cards?.[index])}
        {#key points}
          <span class="card">
            <!-- The suit is for looks. -->
            <Card
              rank={points ? rankOf(points, seat.courts?.[index]) : undefined}
              suit={index + (seat.cards?.[0] ?? 0) + seat.player.name.length}
            />
          </span>
        {/key}
      {/each}
      {#if row === rows - 1 && (awaitsCard || seat.cardCount === 0)}<span class={['place', { awaitsCard }]}
        ></span>{/if}
    </div>
  {/each}
</div>

<style>
  .long {
    --card-width: var(--small-card-width, 3rem);
  }
  .fan {
    display: flex;
    justify-content: center;
    height: calc(var(--card-width) * 1.4);
  }
  /* A later row leaves the corners of the one before it on show. */
  .fan + .fan {
    position: relative;
    margin-top: calc(var(--card-width) * -0.95);
  }
  /* Cards slide under each other as far as the room demands. */
  span {
    flex: 0 1 auto;
    width: calc(var(--card-width) * 8 / 9);
    min-width: 0;
  }
  span:last-child {
    flex: none;
    width: var(--card-width);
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

  /* From the left, since whatever passes the right edge makes a phone scroll sideways. */
  @keyframes deal {
    from {
      opacity: 0;
      transform: translate(-3rem, -2rem) rotate(-16deg) rotateY(70deg);
    }
  }

  @keyframes wait {
    to {
      opacity: 0.35;
    }
  }
</style>
