import { asRefusal, request } from '../api/index.ts';
import { toast } from '../ui/toasts.svelte.ts';
import type { Controls } from './definition.ts';
import type { GameFields } from './fields.ts';

/** The answer can arrive between the two taps of a double tap, and the second would then be a new move. */
export const DOUBLE_TAP_MS = 450;

export function gameControls(
  shown: () => GameFields,
  show: (game: GameFields) => void,
): Controls<GameFields> {
  let busy = $state(false);
  return {
    get busy() {
      return busy;
    },
    async move(document, extra) {
      if (busy) return;
      busy = true;
      const settled = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
      const { id: gameId, version } = shown();
      try {
        show((await request(document, { gameId, version, ...extra! })).game);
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
