import { expect, onTestFinished, test } from 'vitest';
import { freshDatabase } from '../support/database.ts';
import { faultyDisk } from '../support/machine/disk.ts';
import { startProcess } from '../support/machine/process.ts';
import { movesOf, seatPairs, verifyAll } from '../torture/load.ts';

test('when the disk fills during play, players are told so, nothing is lost, and play resumes by itself', async () => {
  const database = await freshDatabase();
  const disk = faultyDisk(database.dataDir);
  const server = await startProcess(database, disk.env);
  onTestFinished(() => server.stop().then(database.remove));
  const statusOf = async (path) => (await fetch(server.url + path)).status;
  const pairs = await seatPairs(server, 4);
  const playing = Promise.all(pairs.map((pair) => pair.play(server)));
  await expect.poll(() => movesOf(pairs)).toBeGreaterThan(50);

  disk.break('full');
  expect(await playing).toEqual(pairs.map(() => ({ code: 'UNAVAILABLE', reason: 'DISK_FULL' })));
  expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([200, 503]);
  expect(server.output.stderr).toMatch(/no space left on device/i);

  disk.mend('full');
  await expect.poll(() => statusOf('/readyz'), { timeout: 90_000 }).toBe(200);
  expect(await verifyAll(pairs, server)).toBeGreaterThan(50);
  const before = movesOf(pairs);
  for (const pair of pairs) void pair.play(server);
  await expect.poll(() => movesOf(pairs)).toBeGreaterThan(before + 20);
}, 180_000);
