import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { restore } from '../../api/backup/restore.ts';
import { backUpDatabase } from '../../api/cli/backups.ts';
import { connectToConsole } from '../../api/cli/console-client.ts';
import { openConsole } from '../../api/cli/console-server.ts';
import { openDatabase } from '../../api/platform/database/database.ts';
import { createLog } from '../../api/platform/log.ts';
import { freshDatabase } from '../support/database.ts';

const log = createLog('silent');
const AWKWARD = 'Ёлкин 李 "quoted", {braced} \\N\n\ttabbed \u2028 NULL';
let source, target, database, closeConsole, file, acknowledgedBefore;

const entry = (gameId, version) => ({
  gameId,
  version,
  format: 1,
  at: new Date(1_900_000_000_123),
  playTime: 0.1 + 0.2,
  cause: 'PERSON',
  action: '',
  events: [{ text: AWKWARD }, null],
  tableEvents: [],
});
const game = {
  id: 'game',
  kind: 'K',
  seed: '',
  supervisorId: '',
  needsDealers: false,
  seatNames: [AWKWARD, '', 'NULL'],
};
const contents = async ({ prisma }) => ({
  users: await prisma.user.findMany(),
  games: await prisma.game.findMany(),
  entries: await prisma.gameEntry.findMany({
    where: { version: { lte: 4500 } },
    orderBy: { version: 'asc' },
  }),
});
const altered = (change) => {
  const copy = join(source.dataDir, 'altered');
  writeFileSync(copy, change(readFileSync(file)));
  return copy;
};
const rowsIn = (backup) =>
  JSON.parse(gunzipSync(readFileSync(backup)).toString().trim().split('\n').at(-1)).rowCount;
const withText = (change) => altered((bytes) => gzipSync(change(gunzipSync(bytes).toString())));

beforeAll(async () => {
  [source, target] = await Promise.all([freshDatabase(), freshDatabase()]);
  file = join(source.dataDir, 'class.backup');
  database = await openDatabase(source, log);
  if (!source.databaseUrl) closeConsole = await openConsole(source.dataDir, { database, log });
  const { prisma } = database;
  await prisma.user.create({ data: { id: 'user', name: AWKWARD, nameKey: '' } });
  await prisma.game.create({ data: game });
  await prisma.gameEntry.createMany({
    data: Array.from({ length: 4500 }, (_, index) => entry('game', index + 1)),
  });

  // Each transaction writes to two tables, so a backup that mixed two instants would show it.
  let [version, isDone] = [4500, false];
  const write = async () => {
    await prisma.$transaction([
      prisma.gameEntry.create({ data: entry('game', version + 1) }),
      prisma.gamePlayer.create({ data: { gameId: 'game', userId: String(version + 1) } }),
    ]);
    // A checkpoint discards the log that the copy needs, unless the backup holds on to it.
    if (++version % 5 === 0 && !source.databaseUrl) await database.query('CHECKPOINT');
    if ([4505, 4510].includes(version) && !source.databaseUrl) await database.query('SELECT pg_switch_wal()');
  };
  await write();
  acknowledgedBefore = version;
  const backup = backUpDatabase(source, file, log).finally(() => (isDone = true));
  do await write();
  while (!isDone);
  await backup;
});
afterAll(async () => {
  await closeConsole?.();
  await database.close();
  await Promise.all([source.remove(), target.remove()]);
});

test('a backup is for its owner only, and never replaces a file', async () => {
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  await expect(backUpDatabase(source, file, log)).rejects.toThrow('already exists');
});

// Only the embedded database is backed up through the running server.
if (!inject('postgresUrl'))
  test('one backup is taken at a time, and one that is cut off holds nothing', async () => {
    const slots = async () => (await database.query('SELECT FROM pg_replication_slots')).length;
    const [first, second] = await Promise.all([1, 2].map(() => connectToConsole(source.dataDir)));
    await first.ask('startBackup');
    await expect(second.ask('startBackup')).rejects.toThrow('Another backup');
    expect(await slots()).toBe(1);
    first.close();
    await expect.poll(() => second.ask('startBackup').catch(() => 'refused')).not.toBe('refused');
    second.close();
    await expect.poll(slots).toBe(0);
  });

if (!inject('postgresUrl'))
  test('a copy whose log was not kept is refused', async () => {
    const copier = await connectToConsole(source.dataDir);
    await copier.ask('startBackup');
    for (const step of [
      `SELECT pg_drop_replication_slot('backup')`,
      'CHECKPOINT',
      'SELECT pg_switch_wal()',
      'CHECKPOINT',
    ])
      await database.query(step);
    await expect(copier.ask('stopBackup')).rejects.toThrow('changed too much');
    copier.close();
  });

test.each([
  ['cut short', () => altered((bytes) => bytes.subarray(0, -20)), 'damaged'],
  ['missing a page', () => withText((text) => text.replace(/^\{"table".*\n/m, '')), 'damaged'],
  ['some other file', () => altered(() => 'name,username'), 'not a Facedown backup'],
  ['empty', () => altered(() => ''), 'not a Facedown backup'],
  ['absent', () => join(source.dataDir, 'absent'), 'cannot be read'],
  ['in a newer format', () => withText((text) => text.replace('Backup":1', 'Backup":2')), 'newer release'],
  ['of newer tables', () => withText((text) => text.replace('"name":"20', '"name":"29')), 'newer release'],
])('a file that is %s is refused before any database is made', async (_kind, make, message) => {
  const dataDir = join(target.dataDir, 'untouched');
  await expect(restore({ dataDir, databaseUrl: null }, make(), log)).rejects.toThrow(message);
  expect(existsSync(dataDir)).toBe(false);
});

test('a backup taken during writes restores one instant exactly, and only into an empty database', async () => {
  await restore(target, file, log);
  await expect(restore(target, file, log)).rejects.toThrow('not empty');
  const whileOff = join(target.dataDir, 'off.backup');
  await backUpDatabase(target, whileOff, log);
  expect(rowsIn(whileOff)).toBe(rowsIn(file));

  const restored = await openDatabase(target, log);
  try {
    expect(await contents(restored)).toEqual(await contents(database));
    const entries = await restored.prisma.gameEntry.count();
    expect(entries).toBeGreaterThanOrEqual(acknowledgedBefore);
    expect(await restored.prisma.gamePlayer.count()).toBe(entries - 4500);
    await expect(restored.prisma.gameEntry.create({ data: entry('no game', 1) })).rejects.toThrow(
      /foreign key/i,
    );
  } finally {
    await restored.close();
  }
});
