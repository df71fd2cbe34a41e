<!-- @component The dice as they fell. Those that score are raised, and what each combination is worth follows. -->
<script lang="ts">
  import Die from '$lib/ui/pieces/Die.svelte';
  import Dice from '../Dice.svelte';
  import type { Thrown } from '../documents.ts';
  import { t } from '../greed.messages.ts';
  import { nameOf } from '../../names.ts';

  let { thrown, diceLeft }: { thrown: Thrown | null; diceLeft: number } = $props();
  const scoring = $derived(new Set(thrown?.combinations.flatMap(({ positions }) => positions)));
</script>

<div class="throw">
  {#if thrown}
    <p class="small muted">{t.thrownBy(nameOf(thrown.player))}</p>
    {#key `${thrown.player.id} ${thrown.dice}`}
      <div class="dice" data-testid="dice">
        {#each thrown.dice as face, position (position)}
          <span class={scoring.has(position) ? 'scores' : 'idle'} style:animation-delay="{position * 35}ms">
            <Die {face} label={String(face)} />
          </span>
        {/each}
      </div>
    {/key}
    <ul class="plain row">
      {#each thrown.combinations as { face, positions, points } (positions[0])}
        <li>
          <Dice faces={positions.map(() => face)} />
          <b class={['number', { void: !thrown.counted }]}>{points}</b>
        </li>
      {:else}
        <li>{t.noScore}</li>
      {/each}
    </ul>
  {:else}
    <div class="dice">
      {#each { length: diceLeft }, position (position)}<Die />{/each}
    </div>
  {/if}
</div>

<style>
  .throw {
    display: grid;
    gap: var(--space-3);
    place-content: center;
    min-height: 9.25rem;
    text-align: center;
  }

  .dice {
    --die-size: clamp(2.1rem, 11.5vw, 4rem);
    display: flex;
    gap: clamp(0.4rem, 2vw, 0.9rem);
    justify-content: center;
  }

  span {
    border-radius: 22%;
    animation: tumble 0.4s var(--ease) backwards;
  }

  .scores {
    transform: translateY(-0.3rem);
    outline: 3px solid var(--brass);
    outline-offset: 1px;
  }

  .idle {
    opacity: 0.72;
    transform: scale(0.88);
  }

  ul {
    --gap: var(--space-1) var(--space-2);
    justify-content: center;
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .void {
    text-decoration: line-through;
  }

  @keyframes tumble {
    from {
      opacity: 0;
      transform: translate(-1.5rem, 2rem) rotate(-200deg) scale(0.6);
    }
  }

  @media (height < 42rem) {
    .throw {
      gap: var(--space-2);
      min-height: 6.75rem;
    }
  }
</style>
