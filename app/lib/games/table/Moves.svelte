<!-- @component The two large buttons. They keep their place, and the focus, while it is not the viewer's turn. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import type { Controls, MoveDocument } from '../definition.ts';
  import type { GameFields } from '../fields.ts';
  import { isSeated } from '../lists/summary.ts';

  interface Props {
    game: GameFields;
    controls?: Controls<GameFields>;
    moves: { action: string; label: string; document: MoveDocument<GameFields> }[];
  }

  let { game, controls, moves }: Props = $props();
</script>

{#if controls && game.status === 'RUNNING' && isSeated(game)}
  <div>
    {#each moves as { action, label, document }, index (action)}
      {const legal = $derived(game.actions.includes(action))}
      <Button
        size="large"
        variant={index === 0 ? 'primary' : 'secondary'}
        disabled={!legal}
        busy={legal && controls.busy}
        onclick={() => controls.move(document)}
      >
        {label}
      </Button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-3);
    width: min(100%, 30rem);
    margin-inline: auto;
  }

  /* House rules and long hands can make the table higher than a phone. */
  @media (height < 50rem) {
    div {
      position: sticky;
      bottom: var(--space-2);
      border-radius: var(--radius-l);
      background: var(--felt-deep);
    }
  }
</style>
