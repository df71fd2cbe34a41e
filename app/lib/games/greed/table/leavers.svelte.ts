import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
import { untrack } from 'svelte';
import { t } from '../../games.messages.ts';
import { nameOf } from '../../names.ts';
import type { Game } from '../documents.ts';

/** Tells the viewer of each other player who leaves or declines while the table is on show. */
export function tellOfLeavers(game: () => Game): void {
  const leavers = () => game().players.filter(({ left, isViewer }) => left && !isViewer);
  const told = new Set(leavers().map(({ id }) => id));

  $effect(() => {
    for (const player of leavers().filter(({ id }) => !told.has(id))) {
      told.add(player.id);
      untrack(() => toast((player.declined ? t.hasDeclined : t.hasLeft)(nameOf(player)), 'info'));
    }
  });
}
