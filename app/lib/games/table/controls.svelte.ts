import { asRefusal, request } from '../../api/index.ts';
import { toast } from '../../ui/overlays/toasts.svelte.ts';
import type { Controls, GameModule } from '../definition.ts';
import { DOUBLE_TAP_MS } from './double-tap.svelte.ts';
import { type GameFields, withGame } from '../fields.ts';

/** For when no subscription will bring the game. Undefined if it cannot be had. */
export async function fetchGame(module: Pick<GameModule, 'fragment'>, id: string) {
  const document = withGame<{ game: GameFields | null }, { id: string }>(
    module,
    (spread) => `query GameNow($id: ID!) { game(id: $id) { ${spread} } }`,
  );
  const answer = await request(document, { id }).catch((error: unknown) => void asRefusal(error));
  return answer?.game ?? undefined;
}

/** Sends moves on the game that is on show, and ignores any that follows another within `holdMs`. */
export function gameControls(
  shown: () => GameFields | undefined,
  onMoved: (gameId: string) => unknown,
  holdMs = DOUBLE_TAP_MS,
): Controls {
  let busy = $state(false);
  return {
    get busy() {
      return busy;
    },
    async move(document) {
      const game = shown();
      if (busy || game?.status !== 'RUNNING') return;
      busy = true;
      const settled = new Promise((resolve) => setTimeout(resolve, holdMs));
      const { id: gameId, version } = game;
      const refusal = await request(document, { gameId, version }, { prefersSocket: true }).then(
        () => null,
        asRefusal,
      );
      // A resent move finds that its first sending counted.
      if (refusal && refusal.code !== 'STALE') toast(refusal.text, 'danger');
      else await onMoved(gameId);
      await settled;
      busy = false;
    },
  };
}
