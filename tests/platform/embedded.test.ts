import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Bus, RESYNC } from '../../api/platform/bus.ts';
import { openEmbedded } from '../../api/platform/database/embedded/backend.ts';
import { keepUp, withRests } from '../../api/platform/database/embedded/upkeep.ts';
import { createLog } from '../../api/platform/log.ts';
import { queryThrough } from '../../api/platform/database/query.ts';
import { freshDatabase } from '../support/database.ts';
import { faultyDisk } from '../support/machine/disk.ts';

let place, disk, backend, query;
const log = createLog('silent');
const bus = new Bus(log);
const nextResync = () => new Promise((resolve) => bus.on(RESYNC, resolve));
const note = (text) => query('INSERT INTO notes VALUES ($1)', [text], 'note');
const notes = async () => (await query('SELECT text FROM notes')).map(({ text }) => text);

async function open(timing) {
  await backend?.close();
  backend = await openEmbedded(place.dataDir, bus, log, { stallMs: 60_000, upkeepMs: 600_000, ...timing });
  await backend.start();
  query = queryThrough(backend.pool);
}

beforeAll(async () => {
  place = await freshDatabase();
  // As a crash during start-up can leave it.
  writeFileSync(join(place.dataDir, 'database', 'postmaster.pid'), '');
  disk = faultyDisk(place.dataDir);
  for (const [name, value] of Object.entries(disk.env)) vi.stubEnv(name, value);
  await open();
  await query('CREATE TABLE notes (text text)');
  await note('first');
});
afterAll(async () => {
  vi.unstubAllEnvs();
  await backend.close();
  await place.remove();
});

test('each commit is synced once before it is answered, and a read is not synced', async () => {
  const before = disk.syncs();
  for (let commits = 1; commits <= 10; commits++) {
    await note('synced');
    expect(disk.syncs() - before).toBe(commits);
  }
  await notes();
  expect(disk.syncs() - before).toBe(10);
});

test('a failed sync is not acknowledged, and a new worker takes over with all that was', async () => {
  const resynced = nextResync();
  disk.break('failing');
  await expect(note('in doubt')).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  disk.mend('failing');
  await resynced;
  await note('after the failure');
  expect(await notes()).toEqual(expect.arrayContaining(['first', 'after the failure']));
});

test('a full disk is named for as long as it lasts, and loses nothing', async () => {
  const [before, resynced] = [await notes(), nextResync()];
  const diskFull = { code: 'UNAVAILABLE', details: { reason: 'DISK_FULL' } };
  disk.break('full');
  await expect(note('no room')).rejects.toMatchObject(diskFull);
  await expect(note('still no room')).rejects.toMatchObject(diskFull);
  disk.mend('full');
  await resynced;
  expect(await notes()).toEqual(before);
});

test('with upkeep, size follows the data and not the number of updates', async () => {
  const bytesIn = (directory) =>
    readdirSync(directory).reduce((sum, file) => sum + statSync(join(directory, file)).size, 0);
  const tableBytes = async () => Number((await query(`SELECT pg_relation_size('churn') AS size`))[0].size);
  await query(`CREATE TABLE churn AS SELECT n, repeat('x', 1500) AS text FROM generate_series(1, 3000) n`);
  const initial = await tableBytes();
  for (let round = 0; round < 25; round++) {
    await query('UPDATE churn SET n = n + 1');
    // Statistics are otherwise passed on once a second.
    await query('SELECT pg_stat_force_next_flush()');
    await keepUp(query);
  }
  expect(await tableBytes()).toBeLessThan(3 * initial);
  expect(bytesIn(join(place.dataDir, 'database', 'pg_wal'))).toBeLessThan(70e6);
});

test('a table is analysed again when it has doubled, over restarts too, and not each time that it is vacuumed', async () => {
  async function countsAfter(change) {
    await query(change);
    await query('SELECT pg_stat_force_next_flush()');
    await keepUp(query);
    const [{ vacuums, analyses }] = await query(`SELECT vacuum_count::int AS vacuums,
      analyze_count::int AS analyses FROM pg_stat_user_tables WHERE relname = 'moves'`);
    return { vacuums, analyses };
  }
  const rows = 'SELECT generate_series(1, 40000) AS n';
  expect(await countsAfter(`CREATE TABLE moves AS ${rows}`)).toEqual({ vacuums: 0, analyses: 1 });
  expect(await countsAfter('UPDATE moves SET n = 0 WHERE n % 2 = 0')).toEqual({ vacuums: 1, analyses: 1 });
  expect(await countsAfter(`INSERT INTO moves ${rows}`)).toEqual({ vacuums: 1, analyses: 2 });

  // PostgreSQL's counts do not outlast a restart, and a laptop is started for each lesson.
  await open();
  expect(await countsAfter(`INSERT INTO moves ${rows}`)).toEqual({ vacuums: 0, analyses: 0 });
  await open();
  expect(await countsAfter(`INSERT INTO moves ${rows} UNION ALL SELECT generate_series(1, 30000)`)).toEqual({
    vacuums: 0,
    analyses: 1,
  });
});

test('after a chore, upkeep leaves the database to others for longer than the chore took', async () => {
  const chore = sleep(20, ['rows']);
  const rested = withRests(() => chore)('VACUUM');
  await chore;
  expect(await Promise.race([rested, sleep(50, 'resting')])).toBe('resting');
  expect(await rested).toEqual(['rows']);
});

test('upkeep runs by itself', async () => {
  await open({ upkeepMs: 50 });
  await query('CREATE TABLE grown AS SELECT generate_series(1, 5000)');
  const estimate = async () =>
    (await query(`SELECT reltuples FROM pg_class WHERE relname = 'grown'`))[0].reltuples;
  await expect.poll(estimate).toBe(5000);
});

test('a query that stalls is refused, and a new worker takes over', async () => {
  await open({ stallMs: 1000 });
  const resynced = nextResync();
  await expect(query('DO $$ BEGIN LOOP END LOOP; END $$')).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  await resynced;
  await expect.poll(notes).toContain('first');
});
