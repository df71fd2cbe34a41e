// One contestant, in a process of its own so that no driver inherits another's heap. It plays a window when asked.
import { on } from 'node:events';
import { openAppTables, playGames, warmWithGames } from './app/tables.js';
import { AS_INSTALLED, startFacedown } from './facedown.js';
import { playWindow } from './measure.js';
import { startPeer } from './peers.js';
import { durablePostgres } from './postgres.js';

const WARMING_MS = 5000;
/** With one game a table, half of a closed loop's time would pass in waiting for the last few. */
const SHIFTS = 4;

async function startOurs({ tableCount, paceMs, recording }, databaseUrl) {
  const server = await startFacedown(databaseUrl, AS_INSTALLED);
  return {
    ...server,
    tables: await openAppTables(server, paceMs ? tableCount : tableCount * SHIFTS, recording),
  };
}

const { name, onPostgres, ...load } = JSON.parse(process.argv[2]);
const postgres = onPostgres ? await durablePostgres() : null;
let server;
try {
  const isOurs = name === 'facedown';
  server = await (isOurs ? startOurs(load, postgres?.url) : startPeer(name, load.tableCount, postgres?.url));
  const cpu = async (request) => (await server.usage(request)).cpu + (postgres?.cpu() ?? 0);
  const byGames = isOurs && !load.paceMs;
  const warming = { ...load, windowMs: WARMING_MS };
  await (byGames ? warmWithGames(server.tables, cpu, load) : playWindow(server.tables, () => 0, warming));
  process.send('ready');
  for await (const _ of on(process, 'message', { close: ['disconnect'] }))
    process.send(await (byGames ? playGames : playWindow)(server.tables, cpu, load));
} finally {
  await server?.remove();
  await postgres?.remove();
}
process.exit();
