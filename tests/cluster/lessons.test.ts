import { afterAll, beforeAll, expect, test } from 'vitest';
import { freshDatabase } from '../support/database.ts';
import { doTasks, JOIN, OPEN, START_ROUND, WATCH_MONITOR, WATCH_PLACE } from '../support/actors/lessons.ts';
import { startProcess } from '../support/machine/process.ts';

let database, near, far;

beforeAll(async () => {
  database = await freshDatabase();
  [near, far] = await Promise.all([startProcess(database), startProcess(database)]);
});
afterAll(async () => {
  await Promise.all([near.stop(), far.stop()]);
  await database.remove();
});

test('a lesson spread over two processes goes on when one is killed, and its phones show as gone', async () => {
  const teacher = await near.person('TEACHER');
  const { id, code } = await teacher.get(OPEN, { input: { title: 'Split', allowGuests: true } });
  const guests = await Promise.all(
    Array.from({ length: 20 }, async (_, place) => {
      const process = place % 2 ? far : near;
      const { token, user } = await process.as({}).get(JOIN, { code, name: 'Ann' });
      return Object.assign(process.as({ token, ...user }), user);
    }),
  );
  expect(new Set(guests.map(({ name }) => name)).size).toBe(20);
  const screen = teacher.subscribe(WATCH_MONITOR, { id });
  for (const guest of guests) guest.subscribe(WATCH_PLACE, { id });
  await screen.until(({ monitor }) => monitor.connected === 20);

  const input = { lessonId: id, format: 'TWENTY_ONE_IN_PAIRS', gamesEach: 3, requestId: 'once' };
  const [round, again] = await Promise.all(
    [teacher, far.as(teacher)].map((each) => each.get(START_ROUND, { input })),
  );
  expect([again.id, round.games.nodes.length]).toEqual([round.id, 10]);

  const read = async () =>
    (
      await teacher.get(
        `{ lesson(id: "${id}") { latestRound { state gamesEnded games { nodes { status paused } } } } }`,
      )
    ).latestRound;
  await far.as(teacher).get(`mutation { roundPause(roundId: "${round.id}") { id } }`);
  expect((await read()).games.nodes.map(({ paused }) => paused)).toEqual(Array(10).fill(true));
  await teacher.get(`mutation { roundResume(roundId: "${round.id}") { id } }`);
  while ((await read()).gamesEnded < 10) await Promise.all(guests.map(doTasks));

  await far.stop('SIGKILL');
  await screen.until(({ monitor }) => monitor.connected === 10);
  const moved = guests.map((guest) => near.as(guest));
  while ((await read()).state !== 'ENDED') await Promise.all(moved.map(doTasks));
  expect((await read()).games.nodes.map(({ status }) => status)).toEqual(Array(30).fill('FINISHED'));
  await Promise.all([teacher, ...guests].map((client) => client.disconnect()));
});

test('a countdown that one process started is run out by another after the first is killed', async () => {
  const doomed = await startProcess(database);
  const teacher = await doomed.person('TEACHER');
  const { id, code } = await teacher.get(OPEN, { input: { title: 'Timed', allowGuests: true } });
  await doomed.as({}).get(JOIN, { code, name: 'Ann' });
  const input = { lessonId: id, format: 'TWENTY_ONE_AGAINST_TEACHER', countdownSeconds: 10 };
  await teacher.get(START_ROUND, { input });
  await doomed.stop('SIGKILL');

  const ROUND = `{ lesson(id: "${id}") { latestRound { countdown { ranOut } games { nodes { status } } } } }`;
  await expect
    .poll(async () => (await near.as(teacher).get(ROUND)).latestRound, { timeout: 30_000, interval: 500 })
    .toEqual({ countdown: { ranOut: true }, games: { nodes: [{ status: 'ABANDONED' }] } });
});
