import { expect, test } from 'vitest';
import { migrate } from '../../api/platform/database/migrations.ts';
import { createPool } from '../../api/platform/database/query.ts';
import { copyByBackup, open, ownedDatabase, playGame, serve } from './databases.ts';

const schemasWithTables = async ({ admin }) =>
  (await admin(`SELECT schemaname FROM pg_tables WHERE tablename = 'Game' ORDER BY 1`)).map(
    (row) => row.schemaname,
  );
const user = { id: 'user', name: 'Ann', nameKey: 'ann' };

/** As 0.1.0 did at each start: into whichever schema comes first on the path. */
async function migrateBlindly(connectionString) {
  const pool = createPool({ connectionString });
  await migrate(pool).finally(() => pool.end());
}

test('a class plays in a schema named after the user, and its backup restores into any other', async () => {
  const [source, target] = [await ownedDatabase(), await ownedDatabase()];
  await source.admin(`CREATE SCHEMA AUTHORIZATION ${source.name}`);
  await target.admin(`CREATE SCHEMA "Class Games" AUTHORIZATION ${target.name}`);
  await target.admin(`ALTER ROLE ${target.name} SET search_path = "Class Games"`);
  const expectGameOn = await playGame(await serve(source.url));
  await copyByBackup(source.url, target.url);

  const restored = await serve(target.url);
  await expectGameOn(restored);
  await playGame(restored);
  expect([await schemasWithTables(source), await schemasWithTables(target)]).toEqual([
    [source.name],
    ['Class Games'],
  ]);
});

test.each([
  ['a schema is named after the user', ({ name, admin }) => admin(`CREATE SCHEMA AUTHORIZATION ${name}`)],
  [
    '0.1.0 has left empty tables in that schema',
    ({ name, admin, url }) => admin(`CREATE SCHEMA AUTHORIZATION ${name}`).then(() => migrateBlindly(url)),
  ],
  [
    'the search path leaves public out',
    ({ name, admin }) =>
      admin(`CREATE SCHEMA other AUTHORIZATION ${name}; ALTER ROLE ${name} SET search_path = other`),
  ],
])('data in public still opens and is backed up after %s', async (_title, change) => {
  const [place, target] = [await ownedDatabase(), await ownedDatabase()];
  await (await open(place.url)).prisma.user.create({ data: user });
  await change(place);
  await copyByBackup(place.url, target.url);
  for (const database of [await open(place.url), await open(target.url)]) {
    expect(await database.prisma.user.findMany()).toMatchObject([user]);
    expect(await database.query('SELECT id FROM "User"')).toEqual([{ id: user.id }]);
  }
});

test("the tables of a start that 0.1.0 gave up are used, and another program's are left alone", async () => {
  const place = await ownedDatabase();
  await place.admin(`CREATE SCHEMA AUTHORIZATION ${place.name};
    CREATE TABLE public."User" AS SELECT 'theirs' AS id; GRANT ALL ON public."User" TO PUBLIC`);
  await migrateBlindly(place.url);
  await (await open(place.url)).prisma.user.create({ data: user });
  expect(await place.admin(`SELECT id FROM ${place.name}."User"`)).toEqual([{ id: user.id }]);
  expect(await place.admin('SELECT id FROM public."User"')).toEqual([{ id: 'theirs' }]);
});
