import { afterAll, beforeAll, expect, test } from 'vitest';
import { isUnavailable, isUniqueViolation, openDatabase } from '../../api/platform/database/database.ts';
import { createLog } from '../../api/platform/log.ts';
import { freshDatabase } from '../support/database.ts';

let place, database;
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );
const group = (id) => ({ data: { id, name: id, nameKey: id } });

beforeAll(async () => {
  place = await freshDatabase();
  database = await openDatabase(place, createLog('silent'));
});
afterAll(async () => {
  await database.close();
  await place.remove();
});

test('a duplicate is recognised through Prisma and through plain SQL', async () => {
  await database.prisma.group.create(group('twice'));
  const errors = [
    await failure(database.prisma.group.create(group('twice'))),
    await failure(database.query(`INSERT INTO "Group" (id, name, "nameKey") VALUES ($1, $1, $1)`, ['twice'])),
  ];
  expect(errors.map(isUniqueViolation)).toEqual([true, true]);
  expect(errors.map(isUnavailable)).toEqual([false, false]);
});

test('queries get their own answers while others around them fail', async () => {
  const divide = (n) => database.query('SELECT 120 / $1::int AS n', [n], 'divide').then(([row]) => row.n);
  const viaPrisma = (n) => database.prisma.$queryRaw`SELECT 120 / ${n}::int AS n`.then(([row]) => row.n);
  const divisors = [1, 0, 2, 0, 0, 3, 4, 0, 5, 6];
  const answers = divisors
    .flatMap((n) => [divide(n), viaPrisma(n)])
    .map((answer) => answer.catch(() => null));
  expect(await Promise.all(answers)).toEqual(
    divisors.flatMap((n) => (n ? [120 / n, 120 / n] : [null, null])),
  );
});

test('a COMMIT that fails is reported, and stores nothing', async () => {
  await database.query('CREATE TABLE deferred (n int UNIQUE DEFERRABLE INITIALLY DEFERRED)');
  const insert = () =>
    database.prisma.$transaction((tx) => tx.$executeRaw`INSERT INTO deferred VALUES (1), (1)`);
  expect(isUniqueViolation(await failure(insert()))).toBe(true);
  const implicit = database.query('INSERT INTO deferred VALUES ($1), ($1)', [2]);
  expect(isUniqueViolation(await failure(implicit))).toBe(true);
  expect(await database.query('SELECT * FROM deferred')).toEqual([]);
});

test("one request's rollback does not take another's write with it", async () => {
  let bystander;
  const doomed = database.prisma.$transaction(async (tx) => {
    await tx.group.create(group('doomed'));
    bystander = database.prisma.group.create(group('bystander')).then();
    throw new Error('rolled back');
  });
  await expect(doomed).rejects.toThrow('rolled back');
  await bystander;
  const stored = await database.prisma.group.findMany({ where: { id: { in: ['doomed', 'bystander'] } } });
  expect(stored.map(({ id }) => id)).toEqual(['bystander']);
});

test('a time is the same instant through Prisma and through plain SQL', async () => {
  const createdAt = new Date('2030-01-02T03:04:05.678Z');
  await database.prisma.user.create({ data: { id: 'timed', name: 'Ёлкин 李', nameKey: 'timed', createdAt } });
  expect(await database.query('SELECT name, "createdAt" FROM "User"')).toEqual([
    { name: 'Ёлкин 李', createdAt },
  ]);
});

test('megabytes go in and come out whole', async () => {
  const text = 'ёж'.repeat(1_000_000);
  expect((await database.query('SELECT $1::text AS text', [text]))[0].text === text).toBe(true);
});

test('data from a newer release is refused and left as it was', async () => {
  await database.query(`INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
    VALUES ('next', '', '29990101000000_next', now())`);
  await database.close();
  for (const _attempt of [1, 2]) {
    await expect(openDatabase(place, createLog('silent'))).rejects.toThrow(
      /newer release.*29990101000000_next/,
    );
  }
});
