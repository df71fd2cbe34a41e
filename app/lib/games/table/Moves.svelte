<!-- @component The two large buttons. They keep their place, and the focus, while it is not the viewer's turn. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import type { Controls, MoveDocument } from '../definition.ts';
  import type { GameFields } from '../fields.ts';
  import Answer from '../lists/Answer.svelte';
  import { isInvitation, isSeated, playerToMove } from '../lists/summary.ts';
  import Dock from './dock/Dock.svelte';
  import GoOnWithout from './dock/GoOnWithout.svelte';
  import { endingLater } from './ending-later.svelte.ts';

  interface Props {
    game: GameFields;
    controls?: Controls;
    moves: { action: string; label: string; document: MoveDocument }[];
  }

  let { game: latest, controls, moves }: Props = $props();
  const shown = endingLater(() => latest);
  const game = $derived(shown.current);
  const toMove = $derived(playerToMove(game));
  const unanswered = $derived(toMove?.canUninvite && !toMove.isViewer);
</script>

{#if controls && toMove && (isSeated(game) || unanswered)}
  <Dock>
    {#if unanswered}
      {#key toMove.id}<GoOnWithout gameId={game.id} player={toMove} />{/key}
    {/if}
    {#if isInvitation(game)}
      <div class="buttons"><Answer gameId={game.id} size="large" /></div>
    {:else if isSeated(game)}
      {#if game.coached && !unanswered}
        <div class="coach" aria-hidden="true">
          {#await import('../../perfect-play/CoachStrip.svelte') then { default: CoachStrip }}
            <CoachStrip {game} actions={moves.map(({ action }) => action)} />
          {:catch}
            <!-- The coach's panel says that the server was away. -->
          {/await}
        </div>
      {/if}
      <div class="buttons">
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
  </Dock>
{/if}

<style>
  .buttons {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-3);
  }

  /* It repeats the coach's panel, where that may be off the screen. Screen readers have the panel. */
  .coach {
    display: none;
    min-height: 2.75rem;
  }

  @media (width < 40rem), (height < 60rem) {
    .coach {
      display: grid;
    }
  }
</style>
