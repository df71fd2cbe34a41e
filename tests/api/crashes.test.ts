import { afterEach, beforeEach, expect, test } from 'vitest';
import { freshDatabase } from '../support/database.ts';
import { startProcess } from '../support/machine/process.ts';
import { rawSocket } from '../support/clients/raw-socket.ts';
import { movesOf, seatPairs, verifyAll } from '../torture/load.ts';
import { torture } from '../torture/torture.ts';

let database;
beforeEach(async () => void (database = await freshDatabase()));
afterEach(() => database.remove());

test(
  'kill -9 under load loses nothing that anyone saw, and every game replays',
  { timeout: 180_000 },
  async () => {
    const { verified, games } = await torture(database, { kills: 2 });
    expect(verified).toBeGreaterThanOrEqual(200);
    expect(games).toBeGreaterThanOrEqual(16);
  },
);

test('a server told to stop under load answers every move that it stored, and exits cleanly', async () => {
  let server = await startProcess(database);
  try {
    const pairs = await seatPairs(server, 8);
    const playing = Promise.all(pairs.map((pair) => pair.play(server)));
    await expect.poll(() => movesOf(pairs)).toBeGreaterThan(100);
    const bystander = await (await rawSocket(server)).signIn();
    const { code, stderr } = await server.stop();
    expect(code).toBe(0);
    expect(await bystander.closed).toBe(1001);
    expect(
      stderr
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).msg),
    ).toEqual(['Started', 'Stopping', 'Stopped']);
    for (const refusal of await playing) expect([undefined, 'UNAVAILABLE']).toContain(refusal?.code);

    server = await startProcess(database);
    await verifyAll(pairs, server);
    const { nodes } = await (await server.admin()).get('{ games(first: 100) { nodes { version } } }');
    expect(nodes.reduce((moves, { version }) => moves + version - 1, 0)).toBe(movesOf(pairs));
  } finally {
    await server.stop();
  }
});
