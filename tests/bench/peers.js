import { policy } from './peers/rules.js';
import { startProcess } from './process.js';
import { inParallel } from './statistics.js';

async function openMatch(client, port) {
  const states = [];
  const arrived = [];
  let bothHold;
  const joined = new Promise((resolve) => (bothHold = resolve));
  const { players } = await client.open(port, (seat, state) => {
    if (states[seat] && state.seq <= states[seat].seq) return;
    states[seat] = state;
    arrived[seat] = performance.now();
    if (states[1 - seat]?.seq === state.seq) bothHold();
  });
  await joined;
  return {
    players,
    move: () =>
      new Promise((resolve) => {
        const seat = states[0].turn;
        const sent = performance.now();
        bothHold = () => resolve(arrived[1 - seat] - sent);
        players[seat].send(policy(states[seat].sum));
      }),
  };
}

/** A peer's server with its tables open. One match of theirs plays hand after hand. */
export async function startPeer(name, tableCount, databaseUrl) {
  const server = await startProcess(
    `peers/servers/${name}.js`,
    databaseUrl ? { MODE: 'pg', PG_URL: databaseUrl } : {},
  );
  const client = await import(`./peers/clients/${name}.js`);
  const tables = await inParallel(tableCount, 25, () => openMatch(client, server.port));
  return { tables, usage: server.usage, remove: () => server.stop('SIGKILL') };
}
