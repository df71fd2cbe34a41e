import { expect, onTestFinished, test, vi } from 'vitest';
import { OVERDUE_MS } from '../../../api/lessons/monitor/monitor.ts';
import { MONITOR, newLesson, WATCH_MONITOR, WATCH_PLACE } from '../../support/actors/lessons.ts';
import { useServer } from '../../support/server.ts';
import { LEAVE } from '../../support/actors/twenty-one.ts';

const server = useServer();

const AGAINST_TEACHER = 'TWENTY_ONE_AGAINST_TEACHER';
const rowOf = ({ participants }, { id }) => participants.nodes.find((row) => row.id === id);
const gameOf = async (player) => (await player.get('{ games(status: RUNNING) { nodes { id } } }')).nodes[0];

test('the monitor shows, live, who is connected, who is overdue and who has finished', async () => {
  const lesson = await newLesson(server);
  const [quick, slow] = await lesson.guests(2);
  const screen = lesson.teacher.subscribe(WATCH_MONITOR, { id: lesson.id });
  const shows = (check) => screen.until(({ monitor }) => check(monitor));
  await shows(({ connected }) => connected === 0);
  quick.subscribe(WATCH_PLACE, { id: lesson.id });
  await shows((monitor) => rowOf(monitor, quick).connected && monitor.connected === 1);

  await lesson.start(AGAINST_TEACHER);
  await quick.get(LEAVE, await gameOf(quick));
  await shows((monitor) => rowOf(monitor, quick).activity === 'FINISHED' && monitor.playing === 1);
  await server.clock.advance(OVERDUE_MS);
  await shows((monitor) => rowOf(monitor, slow).activity === 'OVERDUE');

  await lesson.do('roundPause');
  await lesson.do('roundResume');
  await quick.disconnect();
  await shows(({ overdue, connected }) => overdue === 0 && connected === 0);
  await lesson.do('lessonClose');
});

test('a bot moves for a stuck student from game to game and round to round, until they say that they are back', async () => {
  const lesson = await newLesson(server);
  const guest = await lesson.guest();
  await lesson.start(AGAINST_TEACHER, { gamesEach: 2 });
  await lesson.do('participantSetStandIn', { userId: guest.id, on: true });
  await lesson.teacher.get(LEAVE, await gameOf(guest));
  await lesson.settled();
  const seat = async () => (await lesson.round()).games[1].players[0];
  expect(await seat()).toMatchObject({ id: guest.id, botStyle: 'PERFECT' });

  const phone = guest.subscribe('subscription ($id: ID!) { myPlace(lessonId: $id) { standIn } }', {
    id: lesson.id,
  });
  await phone.until(({ standIn }) => standIn);
  expect(await seat()).toMatchObject({ botStyle: 'PERFECT' });

  await lesson.do('roundEnd');
  expect(await lesson.read('standInCount')).toEqual({ standInCount: 1 });
  const next = await lesson.start(AGAINST_TEACHER);
  expect(next.games.nodes[0].players[0]).toMatchObject({ botStyle: 'PERFECT' });
  await guest.get(`mutation { lessonTakeSeatBack(lessonId: "${lesson.id}") { id } }`);
  await phone.until(({ standIn }) => !standIn);
  expect((await lesson.round()).games[0].players[0]).toMatchObject({ botStyle: null });
  expect(rowOf(await lesson.monitor(), guest).standIn).toBe(false);
  await lesson.do('lessonClose');
});

test('the monitor runs no SQL, and pages and searches its participants', async () => {
  const lesson = await newLesson(server);
  for (const name of ['Cy', 'Ann', 'Bo']) await lesson.guest(name);
  await lesson.start('GREED_TABLES');
  await lesson.read(MONITOR);
  const statements = vi.spyOn((await import('pg')).default.Client.prototype, 'query');
  onTestFinished(() => statements.mockRestore());

  const page = async (args) =>
    (
      await lesson.read(
        `monitor { participants(${args}) { totalCount nodes { name } pageInfo { endCursor } } }`,
      )
    ).monitor.participants;
  const first = await page('first: 2');
  expect(first).toMatchObject({ totalCount: 3, nodes: [{ name: 'Ann' }, { name: 'Bo' }] });
  expect((await page(`after: "${first.pageInfo.endCursor}"`)).nodes).toEqual([{ name: 'Cy' }]);
  expect((await page('search: "BO"')).nodes).toEqual([{ name: 'Bo' }]);
  await lesson.read(MONITOR);
  const lessonReads = () =>
    statements.mock.calls.filter((call) => /"(Lesson|Participant|Party)"/.test(call[0].text ?? call[0]));
  expect(lessonReads()).toEqual([]);
  await lesson.do('lessonClose');
  expect(lessonReads()).not.toEqual([]);
});

test("a teacher who signs in on another device finds the running lesson, even after the server's restart", async () => {
  const password = 'a long enough password';
  const teacher = await server.person('TEACHER', { password });
  const lesson = await newLesson(server, {}, teacher);
  const guests = await lesson.guests(2);
  await lesson.start('TWENTY_ONE_IN_PAIRS', { gamesEach: 2 });
  await guests[0].get(LEAVE, await gameOf(guests[0]));
  await lesson.settled();
  const before = await lesson.monitor();

  await server.restart();
  const elsewhere = await server.signIn(teacher.username, password);
  expect(await elsewhere.get(`{ currentLesson { id ${MONITOR} } }`)).toMatchObject({
    id: lesson.id,
    monitor: before,
  });
  expect((await lesson.playOut(guests)).gamesEnded).toBe(2);
  await lesson.do('lessonClose');
  expect(await elsewhere.get('{ currentLesson { id } }')).toBeNull();
});

test('simulated students play a rehearsal by themselves, and stay off the roster and out of records', async () => {
  const lesson = await newLesson(server);
  const roster = () => server.admin.get('{ users { totalCount } }');
  const before = await roster();
  await lesson.do('lessonRehearse', { count: 6 });
  await lesson.start(AGAINST_TEACHER);
  expect((await lesson.playOut([lesson.teacher])).games.map(({ status }) => status)).toEqual(
    Array(6).fill('FINISHED'),
  );
  expect(await roster()).toEqual(before);
  expect(await lesson.teacher.get('{ me { record { games } } }')).toEqual({ record: { games: 0 } });
});

test('a lesson that has had a real round cannot become a rehearsal', async () => {
  const lesson = await newLesson(server);
  await lesson.guest();
  await lesson.start(AGAINST_TEACHER);
  expect(await lesson.do('lessonRehearse')).toBe('REAL_LESSON');
  await lesson.do('lessonClose');
});
