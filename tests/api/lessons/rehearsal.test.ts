import { expect, test } from 'vitest';
import { JOIN, newLesson } from '../../support/actors/lessons.ts';
import { TAKE } from '../../support/actors/twenty-one.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const TRY = 'mutation ($id: ID!) { lessonTryAsStudent(lessonId: $id) }';
const END = `mutation ($id: ID!) {
  lessonEndRehearsal(lessonId: $id) { id code title allowGuests rehearsal participantCount rounds { id } } }`;
const testStudent = async (runner, { id }) => server.client(await runner.get(TRY, { id }));
const idOf = async (client) => (await client.get('{ me { id } }')).id;
const namesIn = async (lesson) => (await lesson.monitor()).participants.nodes.map(({ name }) => name);

test('before its first round a rehearsal turns back into the lesson, and only real people stay', async () => {
  const lesson = await newLesson(server);
  const { id, teacher } = lesson;
  await lesson.do('lessonRehearse', { count: 3 });
  await testStudent(teacher, lesson);
  await lesson.guest('Ann');
  const real = await teacher.get(END, { id });
  expect(real).toMatchObject({ id, rehearsal: false, participantCount: 1 });
  expect(await teacher.get(END, { id })).toEqual(real);
  expect(await namesIn(lesson)).toEqual(['Ann']);
  expect((await teacher.send(TRY, { id })).errors[0].extensions.reason).toBe('NOT_A_REHEARSAL');

  await lesson.do('lessonRehearse', { count: 2 });
  await server.restart();
  expect(await namesIn(lesson)).toHaveLength(3);
});

test('after a round it is closed, and a real lesson takes over its code', async () => {
  const lesson = await newLesson(server);
  const { id, code, teacher } = lesson;
  await lesson.do('lessonRehearse', { count: 2 });
  await lesson.start('GREED_TABLES');
  const real = await teacher.get(END, { id });
  expect(real).toMatchObject({ code, title: 'Chance', rehearsal: false, participantCount: 0, rounds: [] });
  expect(await lesson.read('code rehearsal')).toEqual({ code: null, rehearsal: true });
  expect((await lesson.round()).games.map(({ status }) => status)).toEqual(['ABANDONED']);
  expect((await server.client().get(JOIN, { code, name: 'Ann' })).lesson.id).toBe(real.id);
});

test("a test student is one person's own, and sees no hand but its own", async () => {
  const lesson = await newLesson(server);
  const ann = await lesson.guest('Ann');
  await lesson.do('lessonRehearse', { count: 1 });
  const { id: userId } = (await lesson.monitor()).participants.nodes.find(({ kind }) => kind === 'SIMULATED');
  await lesson.do('participantRemove', { userId });
  const mine = await testStudent(lesson.teacher, lesson);
  expect(await idOf(await testStudent(lesson.teacher, lesson))).toBe(await idOf(mine));

  const [{ id, players }] = (await lesson.start('TWENTY_ONE_IN_PAIRS')).games.nodes;
  for (const player of players) await (player.id === ann.id ? ann : mine).get(TAKE, { id });
  const shownTo = async (client) =>
    (
      await client.get(`{ game(id: "${id}") { ... on TwentyOneGame { seats { player { name } cards } } } }`)
    ).seats
      .filter(({ cards }) => cards)
      .map(({ player }) => player.name);
  expect(await shownTo(mine)).toEqual(['Test student']);
  expect(await shownTo(lesson.teacher)).toEqual([]);
  expect(await idOf(await testStudent(server.admin, lesson))).not.toBe(await idOf(mine));
  await lesson.do('lessonClose');
});
