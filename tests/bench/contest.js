// One measurement of one contestant, in a process of its own so that no driver inherits another's heap.
import { measureGames, openAppTables } from './app/tables.js';
import { AS_INSTALLED, startFacedown } from './facedown.js';
import { measure } from './measure.js';
import { startPeer } from './peers.js';
import { durablePostgres } from './postgres.js';

async function startOurs({ tableCount, recording }, databaseUrl) {
  const server = await startFacedown(databaseUrl, AS_INSTALLED);
  return { ...server, tables: await openAppTables(server, tableCount, recording) };
}

const { name, onPostgres, ...load } = JSON.parse(process.argv[2]);
const postgres = onPostgres ? await durablePostgres() : null;
let server;
try {
  const isOurs = name === 'facedown';
  server = await (isOurs ? startOurs(load, postgres?.url) : startPeer(name, load.tableCount, postgres?.url));
  const cpu = async (request) => (await server.usage(request)).cpu + (postgres?.cpu() ?? 0);
  console.log(
    JSON.stringify(await (isOurs && !load.paceMs ? measureGames : measure)(server.tables, cpu, load)),
  );
} finally {
  await server?.remove();
  await postgres?.remove();
}
process.exit();
