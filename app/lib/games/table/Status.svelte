<!-- @component Whose turn it is or who won, with the clock. Screen readers hear each change. -->
<script lang="ts">
  import { announce } from '../../ui/overlays/announcer.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import { absenceInWords } from './absence.ts';
  import Countdown from './Countdown.svelte';
  import type { GameFields } from '../fields.ts';
  import { t } from '../games.messages.ts';
  import { nameOf } from '../names.ts';
  import { headline } from '../outcome.ts';

  interface Props {
    game: GameFields;
    live: boolean;
    detail?: string;
    /** What else is on the table, for those who cannot see it. */
    spoken: string;
  }

  let { game, live, detail, spoken }: Props = $props();
  // In a replay, "Your turn" would ask for a move.
  const text = $derived(
    !live && game.turn && !game.paused && !game.awaitingDealer ? t.turnOf(nameOf(game.turn)) : headline(game),
  );
  // A set, since a game's own words for a departure are the same.
  const notes = $derived(
    new Set([detail, live || game.timeout?.ofDealer ? absenceInWords(game) : undefined]),
  );
  const note = $derived(game.calledOff ? t.calledOff : [...notes].filter(Boolean).join(' '));
  const lit = $derived(game.turn ? live && game.actions.length > 0 : game.winner?.isViewer);
  const speech = $derived([spoken, note, text].filter(Boolean).join(' '));

  $effect(() => {
    if (live) announce(speech);
  });
</script>

<div class="status">
  <h2 class={['pill', { lit }]}>
    {#if game.winner && (lit || !game.players.some(({ isViewer }) => isViewer))}<Icon name="trophy" />{/if}
    <b data-testid="status">{text}</b>
    {#if live && game.deadline}<Countdown deadline={game.deadline} mine={!!lit} />{/if}
  </h2>
  {#if note}<p class="small">{note}</p>{/if}
</div>

<style>
  .status {
    display: grid;
    gap: var(--space-1);
    place-content: center;
    justify-items: center;
    min-height: 4.25rem;
    text-align: center;
  }

  .pill {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: 0.45rem var(--space-5);
    border: 1px solid var(--line);
    border-radius: 1.5rem;
    background: var(--sunken);
    font: 1.1rem/1.3 var(--font);
    overflow-wrap: anywhere;
  }

  .lit {
    border-color: var(--brass);
    background: var(--brass);
    color: var(--on-brass);
    box-shadow: 0 0 1.5rem rgb(240 196 100 / 35%);
  }

  @media (forced-colors: active) {
    .lit {
      border: 0.3rem double;
    }
  }

  @media (height < 42rem) {
    .status {
      min-height: 3.5rem;
    }

    .pill {
      gap: var(--space-2);
      padding: var(--space-1) var(--space-3);
      font-size: 1rem;
    }

    p {
      line-height: 1.25;
    }
  }
</style>
