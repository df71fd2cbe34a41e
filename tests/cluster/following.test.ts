import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { doTasks, JOIN, OPEN, START_ROUND, WATCH_MONITOR } from '../support/actors/lessons.ts';
import { act, PRACTISE } from '../support/actors/practice.ts';
import { DEAL, READ, STAND, START, stepsOf, TAKE, TASKS, WATCH } from '../support/actors/twenty-one.ts';
import { freshDatabase } from '../support/database.ts';
import { startProcess } from '../support/machine/process.ts';
import { startTcpProxy } from '../support/machine/tcp-proxy.ts';
import { sql } from '../support/sql.ts';

const QUICK_SWEEPS = fileURLToPath(new URL('../support/machine/quick-sweeps.cjs', import.meta.url));

/** All that `far` asks of the database goes through `network`. */
let database, network, near, far, teacher, student;

beforeAll(async () => {
  database = await freshDatabase();
  network = await startTcpProxy(database.databaseUrl);
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(QUICK_SWEEPS)}` };
  [near, far] = await Promise.all([
    startProcess(database, env),
    startProcess({ ...database, databaseUrl: network.url }, env),
  ]);
  [teacher, student] = [await near.person('TEACHER'), await near.person('STUDENT')];
});
afterAll(async () => {
  await Promise.all([near.stop('SIGKILL'), far.stop()]);
  network.close();
  await database.remove();
});

const startGame = async (input = {}) =>
  (await teacher.get(START, { input: { studentId: student.id, ...input } })).id;
const kindsFor = (id) => (tasks) => tasks.filter(({ game }) => game.id === id).map(({ kind }) => kind);

/** Whether `far` reads any of these because of the work. Its readiness check waits for all that it has heard. */
async function farReads(ids, work) {
  const stopRecording = network.record();
  await work();
  await fetch(`${far.url}/readyz`);
  const sent = stopRecording();
  return ids.some((id) => sent.includes(id));
}

test('a process follows a game only while someone there watches, from whatever moment they begin', async () => {
  const id = await startGame();
  // Two stands are a tie, so the game goes on.
  let version = 1;
  const move = async () =>
    ({ version } = await (version % 2 ? student : teacher).get(STAND, { id, version }));
  expect(await farReads([id], move)).toBe(false);

  const there = far.as(teacher);
  for (let headStart = 0; headStart < 12; headStart++) {
    await there.sendOverSocket('{ me { id } }');
    const moving = move();
    await sleep(headStart);
    const screen = there.subscribe(WATCH, { id });
    await moving;
    await screen.until((game) => game.version === version);
    expect(await farReads([id], move)).toBe(true);
    screen.stop();
    await expect.poll(() => farReads([id], move)).toBe(false);
  }
  await there.disconnect();

  // Merely read, it is forgotten at the next move, and read afresh.
  for (let count = 0; count < 3; count++) {
    expect((await there.get(READ, { id })).version).toBe(version);
    expect(await farReads([id], move)).toBe(false);
  }
});

test("inboxes, dealers' tasks and the roster's guards find games that are in no memory", async () => {
  const [dealer, leaver] = [await near.person('DEALER'), await near.person('STUDENT')];
  const [id, left] = [await startGame({ cardSource: 'DEALER' }), await startGame({ studentId: leaver.id })];
  await student.get(TAKE, { id });
  const pad = far.as(dealer).subscribe(`subscription ${TASKS}`);
  await pad.until((tasks) => kindsFor(id)(tasks)[0] === 'DEAL_CARD');
  await dealer.get(DEAL, { id, points: 9, version: 2 });
  await pad.until((tasks) => tasks.length === 0);
  pad.stop();

  const ISSUE = `mutation { signInCardsIssue(userIds: ["${leaver.id}"]) { code } }`;
  expect((await far.as(teacher).send(ISSUE)).errors[0].extensions.reason).toBe('PLAYING_THEM');

  // The list of unread results stays in memory when the games have left it.
  expect(kindsFor(id)(await far.as(teacher).get(TASKS))).toEqual(['MOVE']);
  await sleep(500);
  await teacher.get(STAND, { id });
  await student.get(STAND, { id });
  expect(kindsFor(id)(await far.as(teacher).get(TASKS))).toEqual(['ACKNOWLEDGE_RESULT']);

  await sleep(500);
  await far
    .as(await near.admin())
    .get(`mutation { usersSetActive(userIds: ["${leaver.id}"], active: false) }`);
  expect(await teacher.get(READ, { id: left })).toMatchObject({ ending: 'LEFT', winner: { id: teacher.id } });
});

test('a process follows a lesson only while it is watched there, and a round goes on from no memory', async () => {
  const { id, code } = await teacher.get(OPEN, { input: { title: 'Chance', allowGuests: true } });
  const guests = [];
  for (const name of ['Ann', 'Bo']) guests.push(near.as(await near.as({}).get(JOIN, { code, name })));
  const input = { lessonId: id, format: 'TWENTY_ONE_IN_PAIRS', gamesEach: 8 };
  const round = await teacher.get(START_ROUND, { input });
  const games = () => sql(database.databaseUrl, `SELECT id FROM "Game" WHERE "roundId" = '${round.id}'`);
  async function playOne() {
    const { length } = await games();
    while ((await games()).length === length) await Promise.all(guests.map(doTasks));
  }
  const follows = async () => farReads([id, ...(await games()).map((game) => game.id)], playOne);
  expect(await follows()).toBe(false);

  const there = far.as(teacher);
  const screen = there.subscribe(WATCH_MONITOR, { id });
  await screen.until(({ monitor }) => monitor.playing === 2);
  await sleep(300);
  expect(await follows()).toBe(true);
  await screen.until(({ monitor }) => monitor.leaderboard[0].played === 2);

  await there.disconnect();
  await sleep(500);
  await expect.poll(follows).toBe(false);
  const { length } = await games();
  expect((await there.get(`{ lesson(id: "${id}") { latestRound { gamesEnded } } }`)).latestRound).toEqual({
    gamesEnded: length - 1,
  });
});

test('with nobody watching, a frozen or killed process has its bots and deadlines taken over, once', async () => {
  const causes = async (id) =>
    (
      await sql(
        database.databaseUrl,
        `SELECT cause FROM "GameEntry" WHERE "gameId" = '${id}' ORDER BY version`,
      )
    )
      .slice(1)
      .map(({ cause }) => cause);
  const clocked = await startGame({ turnSeconds: 5 });
  const { id } = await student.get(PRACTISE, { input: { kind: 'TwentyOne', bots: ['PERFECT'] } });
  await act(student, id, 'STAND');

  void near.stop('SIGSTOP');
  await expect.poll(() => causes(id), { interval: 250 }).toContain('BOT');
  await near.stop('SIGKILL');
  await expect.poll(() => causes(clocked), { interval: 250 }).toEqual(['CLOCK']);

  const there = far.as(student);
  expect((await stepsOf(there, id)).slice(2)).toEqual(['TAKE_CARD by BOT', 'STAND by BOT']);
  const { deadline } = await there.get(READ, { id: clocked });
  expect(Date.parse(deadline) - Date.now()).toBeGreaterThan(0);
  expect([near, far].map(({ output }) => output.stderr).join('')).not.toMatch(/"level":50/);
});
