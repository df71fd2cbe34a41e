import { asRefusal, request } from '../../api/index.ts';
import { toast } from '../../ui/overlays/toasts.svelte.ts';
import type { Controls } from '../definition.ts';
import { DOUBLE_TAP_MS } from './double-tap.svelte.ts';
import type { GameFields } from '../fields.ts';

/** Sends moves on the game that is on show, and ignores any that follows another within `holdMs`. */
export function gameControls<Game extends GameFields>(
  shown: () => Game | undefined,
  show: (game: Game) => void,
  holdMs = DOUBLE_TAP_MS,
): Controls<Game> {
  let busy = $state(false);
  return {
    get busy() {
      return busy;
    },
    async move(document) {
      const game = shown();
      if (busy || !game) return;
      busy = true;
      const settled = new Promise((resolve) => setTimeout(resolve, holdMs));
      const { id: gameId, version } = game;
      try {
        show((await request(document, { gameId, version })).game);
      } catch (error) {
        // A resent move finds that its first sending counted. The table shows as much by itself.
        const refusal = asRefusal(error);
        if (refusal.code !== 'STALE') toast(refusal.text, 'danger');
      }
      await settled;
      busy = false;
    },
  };
}
