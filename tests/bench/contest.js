// One measurement of one contestant, in a process of its own so that no driver inherits another's heap.
import { startFacedown } from './facedown.js';
import { cpuUntilIdle, measure } from './measure.js';
import { startPeer } from './peers.js';
import { durablePostgres } from './postgres.js';
import { openTables, pairsFor, stockUp } from './tables.js';

/** A game of the benchmark's policy has a little over six moves on average. */
const MOVES_A_GAME = 6;

async function startOurs({ tableCount, warmMs, windowMs, paceMs }, databaseUrl) {
  const server = await startFacedown(databaseUrl);
  const tables = await openTables(server, await pairsFor(server, tableCount));
  let movesPerTable = (warmMs + windowMs) / paceMs + 1;
  if (!paceMs) {
    // Games must all be started beforehand, so a trial finds out how many the run will need.
    await stockUp(tables, 10);
    const start = performance.now();
    await Promise.all(tables.map((table) => table.playOut()));
    movesPerTable = (2 * 10 * MOVES_A_GAME * (warmMs + windowMs)) / (performance.now() - start);
  }
  await stockUp(tables, Math.ceil(movesPerTable / MOVES_A_GAME) + 2);
  return { tables, usage: server.usage, remove: server.remove };
}

const movesOf = (tables) => tables.reduce((sum, { moves }) => sum + moves, 0);

const { name, onPostgres, ...load } = JSON.parse(process.argv[2]);
const postgres = onPostgres ? await durablePostgres() : null;
let server;
try {
  server = await (name === 'facedown'
    ? startOurs(load, postgres?.url)
    : startPeer(name, load.tableCount, postgres?.url));
  const cpu = async () => (await server.usage()).cpu + (postgres?.cpu() ?? 0);
  const figures = await measure(server.tables, cpu, load);
  // Grading has waited for a lull since the trial's first move.
  if (name === 'facedown' && !load.paceMs)
    figures['later grading, µs a move'] = (await cpuUntilIdle(cpu)) / movesOf(server.tables);
  console.log(JSON.stringify(figures));
} finally {
  await server?.remove();
  await postgres?.remove();
}
process.exit();
