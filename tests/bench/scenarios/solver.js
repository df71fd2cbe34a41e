import { setTimeout as sleep } from 'node:timers/promises';
import { startFacedown } from '../facedown.js';
import { medians, milliseconds } from '../statistics.js';

const SOLVE = 'query ($game: GameSetupInput!) { solution(game: $game, wait: true) { firstWins } }';
const SAMPLE_MS = 20;

const cards = (lowestCard, highestCard, limit, more) => ({
  twentyOne: { lowestCard, highestCard, limit, ...more },
});

const RULES = {
  'Twenty-one': { twentyOne: {} },
  'open hands': { twentyOne: { openHands: true } },
  'ties to the second': { twentyOne: { ties: 'SECOND_WINS' } },
  'small cards': cards(1, 6, 12),
  Greed: { greed: {} },
  'short Greed': { greed: { goal: 1000 } },
  'no entry': { greed: { entry: 0 } },
  'fresh dice': { greed: { freshDice: true } },
  'cards 1 to 11, limit 31': cards(1, 11, 31),
  'cards 1 to 11, limit 31, open hands': cards(1, 11, 31, { openHands: true }),
  'cards 1 to 2, limit 31, ties to the first': cards(1, 2, 31, { ties: 'FIRST_WINS' }),
  'cards 1 to 3, limit 31, ties to the first': cards(1, 3, 31, { ties: 'FIRST_WINS' }),
  'goal 10000, entry 1000, fresh dice': { greed: { goal: 10_000, entry: 1000, freshDice: true } },
};

/** Asks for something trivial all the while, to see what the solving does to everyone else. */
async function solveOnce(server, game) {
  const before = await server.usage('collect');
  let [solving, peak, slowest] = [true, before.rss, 0];
  const watching = (async () => {
    while (solving) {
      slowest = Math.max(slowest, await milliseconds(() => server.admin.ask('{ me { id } }')));
      peak = Math.max(peak, (await server.usage()).rss);
      await sleep(SAMPLE_MS);
    }
  })();
  const ms = await milliseconds(() => server.admin.ask(SOLVE, { game }));
  solving = false;
  await watching;
  return { ms, 'added RSS MB': (peak - before.rss) / 1e6, 'slowest other answer ms': slowest };
}

/** Each run has a new server, so that nothing is cached. */
export async function solver({ runs }) {
  const results = Object.fromEntries(Object.keys(RULES).map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    const server = await startFacedown();
    try {
      for (const [name, game] of Object.entries(RULES)) results[name].push(await solveOnce(server, game));
    } finally {
      await server.remove();
    }
  }
  return Object.fromEntries(Object.entries(results).map(([name, figures]) => [name, medians(figures)]));
}
