import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { freshDatabase } from '../support/database.ts';
import { JOIN, OPEN, WATCH_MONITOR, WATCH_PLACE } from '../support/actors/lessons.ts';
import { PRACTISE } from '../support/actors/practice.ts';
import { runCommand, settingsFor, startProcess } from '../support/machine/process.ts';
import { sql } from '../support/sql.ts';
import { startTcpProxy } from '../support/machine/tcp-proxy.ts';
import { DEAL, onGame, READ, STAND, START, TAKE, TASKS, WATCH } from '../support/actors/twenty-one.ts';

const INBOX = `subscription ${TASKS}`;
const membership = (change) =>
  `mutation ($id: ID!) { group${change}Member(groupId: "department-head", userId: $id) { id } }`;

/** `far` reaches the database through a network that can be made to fail. */
let database, network, near, far;
const startFar = () => startProcess({ ...database, databaseUrl: network.url });

beforeAll(async () => {
  database = await freshDatabase();
  network = await startTcpProxy(database.databaseUrl);
  [near, far] = await Promise.all([startProcess(database), startFar()]);
});
afterAll(async () => {
  await Promise.all([near.stop(), far.stop()]);
  network.close();
  await database.remove();
});

/** The teacher is on one process and the student on the other. */
async function splitGame(input = {}) {
  const [teacher, student] = [await near.person('TEACHER'), await far.person('STUDENT')];
  const { id } = await teacher.get(START, { input: { studentId: student.id, ...input } });
  return { teacher, student, id };
}

const isConnected = (count) => (lesson) => lesson.monitor.connected === count;

/** The teacher watches a lesson on one process, and a student sits in it on the other. */
async function lessonAcross() {
  const [teacher, student] = [await near.person('TEACHER'), await far.person('STUDENT')];
  const { id, code } = await teacher.get(OPEN, { input: { title: 'Chance' } });
  await student.get(JOIN, { code });
  await student.subscribe(WATCH_PLACE, { id }).until();
  return { student, monitor: teacher.subscribe(WATCH_MONITOR, { id }) };
}

test('a game reaches the inbox and the screen of a player on another process', async () => {
  const [teacher, student] = [await near.person('TEACHER'), await far.person('STUDENT')];
  const inbox = student.subscribe(INBOX);
  await inbox.until();
  const { id } = await teacher.get(START, { input: { studentId: student.id } });
  await inbox.until((tasks) => tasks[0]?.game.id === id);

  const screen = teacher.subscribe(WATCH, { id });
  await screen.until();
  await student.get(TAKE, { id });
  const { seats } = await screen.until(({ version }) => version === 2);
  expect(seats[0]).toMatchObject({ cardCount: 1, cards: null, score: null });
});

test('with no sticky routing, each request sees all that was answered before it', async () => {
  const { teacher, student } = await splitGame();
  for (let round = 0; round < 15; round++) {
    const [one, other] = round % 2 ? [near, far] : [far, near];
    const { id } = await one.as(teacher).get(START, { input: { studentId: student.id } });
    await other.as(student).get(TAKE, { id, version: 1 });
    await one.as(teacher).get(STAND, { id, version: 2 });
    await other.as(student).get(STAND, { id, version: 3 });
    expect((await one.as(teacher).get(READ, { id })).winner.id).toBe(student.id);
  }
});

test('a move or a start sent to both processes at once counts once', async () => {
  const { teacher, student } = await splitGame();
  for (let round = 0; round < 10; round++) {
    const input = { studentId: student.id, requestId: `round ${round}` };
    const [{ id }, again] = await Promise.all(
      [near, far].map((server) => server.as(teacher).get(START, { input })),
    );
    expect(again.id).toBe(id);
    const codes = await Promise.all(
      [near, far].map((server) => server.as(student).refusal(TAKE, { id, version: 1 })),
    );
    expect(codes.toSorted()).toEqual(['STALE', undefined]);
  }
});

test('a sign-out on one process closes the socket on the other', async () => {
  const { student, id } = await splitGame();
  await student.subscribe(WATCH, { id }).until();
  await near.as(student).get('mutation { signOut }');
  expect(await student.refusal(READ, { id })).toBe('UNAUTHENTICATED');
  await expect.poll(() => student.closeCodes).toEqual([4403]);
});

test('a password reset on the console signs the person out of every process', async () => {
  const { student, id } = await splitGame();
  await student.subscribe(WATCH, { id }).until();
  const { stdout } = await runCommand(['reset-password', student.username], settingsFor(database));
  await expect.poll(() => student.closeCodes).toEqual([4403]);
  expect((await near.signIn(student.username, / is (\S+)/.exec(stdout)[1])).id).toBe(student.id);
});

test('a role given or taken on one process changes the tasks on the other', async () => {
  await near.person('DEALER');
  const { student, id } = await splitGame({ cardSource: 'DEALER' });
  await student.get(TAKE, { id });
  const [admin, newcomer] = [await near.admin(), await far.person('TEACHER')];
  const inbox = newcomer.subscribe(INBOX);
  await inbox.until((tasks) => tasks.length === 0);

  await admin.get(membership('Add'), { id: newcomer.id });
  await inbox.until((tasks) => tasks[0]?.game.id === id);
  await admin.get(membership('Remove'), { id: newcomer.id });
  expect(await newcomer.refusal(DEAL, { id, points: 6, version: 2 })).toBe('NOT_FOUND');
  await inbox.until((tasks) => tasks.length === 0);
});

test('a deadline that both processes watch fires once', async () => {
  const { teacher, student, id } = await splitGame({ turnSeconds: 5 });
  await student.get(TAKE, { id });
  await student.subscribe(WATCH, { id }).until(({ version }) => version === 3);
  await student.get(STAND, { id, version: 3 });
  const { history } = await teacher.get(
    'query ($id: ID!) { game(id: $id) { history { nodes { cause } } } }',
    { id },
  );
  expect(history.nodes.map(({ cause }) => cause)).toEqual(['PERSON', 'PERSON', 'CLOCK', 'PERSON']);
});

test('a bot that both processes run moves once', async () => {
  const student = await far.person('STUDENT');
  const { id } = await student.get(PRACTISE, { input: { kind: 'TwentyOne', bots: ['CAUTIOUS'], seat: 2 } });
  await student.subscribe(WATCH, { id }).until(({ version }) => version > 1);
  const { seats } = await near.as(student).get(TAKE, { id, version: 2 });
  expect(seats.map(({ cardCount }) => cardCount)).toEqual([1, 1]);
});

test("a lesson's monitor shows who is connected to another process", async () => {
  const { student, monitor } = await lessonAcross();
  await monitor.until(isConnected(1));
  await student.disconnect();
  await monitor.until(isConnected(0));
});

test('a process with nobody on it takes its messages in batches, and misses none of them', async () => {
  const idle = await startProcess(database);
  onTestFinished(() => idle.stop());
  const [teacher, student] = [await near.person('TEACHER'), await idle.person('STUDENT')];
  const { id } = await teacher.get(START, { input: { studentId: student.id } });
  expect((await student.get(READ, { id })).status).toBe('RUNNING');
  const isBatching = async () => {
    await near.person('STUDENT');
    const sleeping = `SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()`;
    return (await sql(database.databaseUrl, sleeping)).length > 0;
  };
  await expect.poll(isBatching, { interval: 500 }).toBe(true);
  await teacher.get(onGame('gameCallOff'), { id });
  expect((await student.get(READ, { id })).status).toBe('ABANDONED');
});

test('subscribers catch up after the LISTEN connections are cut', async () => {
  const { teacher, student, id } = await splitGame();
  const screen = teacher.subscribe(WATCH, { id });
  await screen.until();
  const cut = await sql(
    database.databaseUrl,
    `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
     WHERE application_name = 'facedown listener' AND datname = current_database()`,
  );
  expect(cut).toHaveLength(2);
  await expect.poll(() => student.refusal(TAKE, { id, version: 1 })).toBeUndefined();
  await screen.until(({ version }) => version === 2);
});

test('a process cut off from the database refuses clearly, then catches up on what it missed', async () => {
  const { teacher, student, id } = await splitGame();
  const leaver = await far.person('STUDENT');
  const screen = student.subscribe(WATCH, { id });
  await Promise.all([screen.until(), leaver.subscribe(INBOX).until()]);
  const readiness = async () => (await fetch(`${far.url}/readyz`)).status;

  network.down();
  expect(await student.refusal(TAKE, { id, version: 1 })).toBe('UNAVAILABLE');
  expect(await readiness()).toBe(503);
  await near.as(student).get(TAKE, { id, version: 1 });
  await near.as(leaver).get('mutation { signOut }');

  network.up();
  await screen.until(({ version }) => version === 2);
  await expect.poll(() => leaver.closeCodes).toEqual([4403]);
  expect(await readiness()).toBe(200);
  expect((await far.as(teacher).get(STAND, { id, version: 2 })).version).toBe(3);
});

test("when one player's process is killed, the game goes on through the other", async () => {
  const { teacher, student, id } = await splitGame();
  const screen = teacher.subscribe(WATCH, { id });
  const { seats } = await student.get(TAKE, { id });
  const { monitor } = await lessonAcross();
  await monitor.until(isConnected(1));
  await far.stop('SIGKILL');

  await teacher.get(STAND, { id, version: 2 });
  expect((await near.as(student).get(STAND, { id, version: 3 })).seats[0].cards).toEqual(seats[0].cards);
  expect((await screen.until(({ status }) => status === 'FINISHED')).winner.id).toBe(student.id);
  await monitor.until(isConnected(0));
});
