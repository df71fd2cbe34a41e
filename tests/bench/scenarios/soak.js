import { startFacedown } from '../facedown.js';
import { measure } from '../measure.js';
import { openTables, pairsFor } from '../tables.js';

const MINUTES = 10;
const IDLE_SUBSCRIPTIONS = 1000;
const START = 'mutation ($id: ID!) { twentyOneStart(input: { studentId: $id }) { id } }';
const WATCH = 'subscription ($id: ID!) { game(id: $id) { version } }';

/** Subscriptions to a game that never moves open, and are dropped without a word. */
async function openAndDrop(server, token, id) {
  const socket = await server.connect(token);
  const watch = () => new Promise((resolve, reject) => socket.subscribe(WATCH, { id }, resolve, reject));
  await Promise.all(Array.from({ length: IDLE_SUBSCRIPTIONS }, watch));
  socket.close();
}

/** 200 tables play game after game at a move every 2 s. Memory is read each minute, after a collection. */
export async function soak() {
  const server = await startFacedown();
  try {
    const pairs = await pairsFor(server, 200);
    const tables = await openTables(server, pairs);
    for (const table of tables) table.restocks = true;
    const [student] = pairs[0];
    const idle = await server.admin.ask(START, { id: student.id });

    const rows = {};
    for (let minute = 1; minute <= MINUTES; minute++) {
      await openAndDrop(server, student.token, idle.id);
      const figures = await measure(tables, () => 0, { warmMs: 0, windowMs: 58_000, paceMs: 2000 });
      const { rss, heapUsed } = await server.usage('collect');
      rows[`minute ${minute}`] = {
        'moves/s': figures['moves/s'],
        'heap MB': heapUsed / 1e6,
        'RSS MB': rss / 1e6,
      };
    }
    return rows;
  } finally {
    await server.remove();
  }
}
