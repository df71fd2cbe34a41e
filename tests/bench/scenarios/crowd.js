import { startFacedown } from '../facedown.js';
import { measure } from '../measure.js';
import { repeated } from '../statistics.js';
import { openTables, pairsFor, stockUp } from '../tables.js';

const PLAYERS = 10_000;
const MOVES_A_SECOND = 1000;

async function once() {
  const server = await startFacedown();
  try {
    const pairs = await pairsFor(server, PLAYERS / 2);
    // A restart, so that the memory that the import used is not counted to the players' credit.
    await server.stop();
    await server.start();
    const idle = await server.usage('collect');
    const tables = await openTables(server, pairs);
    await stockUp(tables, 1);
    for (const table of tables) table.restocks = true;
    const load = { warmMs: 5000, windowMs: 10_000, paceMs: (tables.length / MOVES_A_SECOND) * 1000 };
    const figures = await measure(tables, async () => (await server.usage()).cpu, load);
    const full = await server.usage('collect');
    const each = (name) => (full[name] - idle[name]) / PLAYERS / 1024;
    return { ...figures, 'RSS KiB a player': each('rss'), 'heap KiB a player': each('heapUsed') };
  } finally {
    await server.remove();
  }
}

export const crowd = async ({ runs }) => ({ '10,000 players': await repeated(runs, once) });
