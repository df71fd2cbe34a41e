import { setTimeout as sleep } from 'node:timers/promises';
import { median, milliseconds } from './statistics.js';

const START = 'mutation { greedStartOnDevice(input: { names: ["A", "B"] }) { id status } }';
const THROW = 'mutation ($id: ID!) { greedThrow(gameId: $id) { id status } }';

/** How long the work takes, and how long a game's moves take meanwhile, one being sent every 10 ms. */
export async function whilePlaying(player, work) {
  let game = await player.ask(START);
  const moves = [];
  const state = { working: true };
  const timed = milliseconds(work).finally(() => (state.working = false));
  while (state.working) {
    moves.push(
      await milliseconds(
        async () => (game = await player.ask(game.status === 'RUNNING' ? THROW : START, { id: game.id })),
      ),
    );
    await sleep(10);
  }
  return { ms: await timed, 'median move ms': median(moves), 'slowest move ms': Math.max(...moves) };
}
