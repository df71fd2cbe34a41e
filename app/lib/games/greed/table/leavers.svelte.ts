import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
import { untrack } from 'svelte';
import { departureInWords } from '../../table/absence.ts';
import type { Game } from '../documents.ts';
import { justEndedTurn } from './explain.ts';

/** Tells the viewer of each other player who leaves or declines while the table is on show. */
export function tellOfLeavers(game: () => Game): void {
  const leavers = () => game().players.filter(({ left, isViewer }) => left && !isViewer);
  const told = new Set(leavers().map(({ id }) => id));

  $effect(() => {
    for (const player of leavers().filter(({ id }) => !told.has(id))) {
      told.add(player.id);
      // The status line tells of someone who leaves on their turn.
      if (justEndedTurn(game())?.ending === 'LEFT' && game().lastTurn?.player.id === player.id) continue;
      untrack(() => toast(departureInWords(player), 'info'));
    }
  });
}
