import { expect, onTestFinished, test } from 'vitest';
import { runLesson } from '../support/actors/whole-lesson.ts';
import { startPgBouncer } from '../support/machine/pgbouncer.ts';
import { sql } from '../support/sql.ts';
import { copyByBackup, open, ownedDatabase, playGame, serve } from './databases.ts';

async function pooled(settings) {
  const place = await ownedDatabase();
  const pooler = await startPgBouncer(place.url, settings);
  onTestFinished(pooler.stop);
  return { ...place, url: pooler.url };
}

test('two servers share a game through PgBouncer in session mode, and backups go through it both ways', async () => {
  const [source, target] = [await pooled('pool_mode = session'), await pooled('pool_mode = session')];
  const before = new Date();
  const expectGameOn = await playGame(await serve(source.url), await serve(source.url));
  const [{ first, last }] = await source.admin(
    'SELECT min("createdAt") AS first, max("createdAt") AS last FROM "User"',
  );
  expect([first >= before, last <= new Date()]).toEqual([true, true]);
  const listeners = `SELECT FROM pg_stat_activity WHERE application_name = 'facedown listener' AND datname = current_database()`;
  expect(await source.admin(listeners)).toHaveLength(2);

  await copyByBackup(source.url, target.url);
  await expectGameOn(await serve(target.url));
});

test('a lesson runs from joining to its debrief through PgBouncer', async () => {
  await runLesson(await serve((await pooled('pool_mode = session')).url));
});

test.each([
  'pool_mode = transaction',
  'pool_mode = transaction\nserver_round_robin = 1',
  'pool_mode = statement',
])('with %j it is refused before anything is written', async (settings) => {
  const { url, admin } = await pooled(settings);
  await expect(open(url)).rejects.toThrow('Use session mode');
  // Again, with several server connections to choose from.
  await Promise.all([1, 2, 3].map(() => sql(url, 'SELECT pg_sleep(0.1)')));
  await expect(open(url)).rejects.toThrow('Use session mode');
  expect(await admin(`SELECT FROM pg_tables WHERE schemaname = 'public'`)).toEqual([]);
});
