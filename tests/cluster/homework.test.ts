import { afterAll, beforeAll, expect, test } from 'vitest';
import { call } from '../support/actors/courses.ts';
import { freshDatabase } from '../support/database.ts';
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

const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();

test('two processes start one game, tell each other of it, and abandon it once at a due time that one of them set', async () => {
  const [owner, student] = [await near.person('TEACHER'), await near.person('STUDENT')];
  const { id: courseId } = await call(owner, 'Mutation.courseCreate', { title: 'Split' });
  await call(owner, 'Mutation.courseEnrol', { courseId, userIds: [(await student.get('{ me { id } }')).id] });
  const input = { courseId, title: 'Week 1', game: { twentyOne: {} }, games: 2, dueAt: inSeconds(3600) };
  const { id } = await call(owner, 'Mutation.assignmentCreate', { input });
  const phone = far.as(student);
  const page = phone.subscribe(
    'subscription ($id: ID!) { assignment(id: $id) { myWork { games { state } } } }',
    { id },
  );
  await page.until();

  const play = (device) => call(device, 'Mutation.assignmentPlay', { assignmentId: id });
  const [game, again] = await Promise.all([student, phone].map(play));
  expect(again).toEqual(game);
  await call(student, 'Mutation.gameLeave', { gameId: game.id });
  await page.until(({ myWork }) => myWork.games[0]?.state === 'LEFT');

  const second = await play(phone);
  await call(owner, 'Mutation.assignmentUpdate', { id, input: { dueAt: inSeconds(2) } });
  await page.until(({ myWork }) => myWork.games[1]?.state === 'ABANDONED');
  const { history } = await call(student, 'Query.game', second, '{ history { nodes { action } } }');
  expect(history.nodes.filter(({ action }) => action === 'CALL_OFF')).toHaveLength(1);
  await phone.disconnect();
});
