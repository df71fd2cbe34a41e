import { getIntrospectionQuery } from 'graphql';
import { expect, test } from 'vitest';
import { JOIN, newLesson } from '../../support/actors/lessons.ts';
import { GAME } from '../../support/actors/twenty-one.ts';
import { rawSocket } from '../../support/clients/raw-socket.ts';
import { useServer } from '../../support/server.ts';

// The clock stands still, so no allowance comes back: all of this fits into what may be spent at once.
const server = useServer({ env: { FACEDOWN_RATE_LIMITS: 'on' } });
const CLASS = 300;
const together = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

test('a class of hundreds behind one address joins at once, and its teacher answers them all at once', async () => {
  const lesson = await newLesson(server);
  const guests = await together(CLASS, async (n) => {
    await server
      .client()
      .ask('query ($code: String!) { lessonDoor(code: $code) { title } }', { code: lesson.code });
    const { token } = await server.client().get(JOIN, { code: lesson.code, name: `Guest ${n}` });
    return { token, raw: await (await rawSocket(server)).signIn(token) };
  });
  const INBOX = `subscription { myTasks(first: 1000) { kind game { ${GAME} } } }`;
  const STAND = 'mutation ($id: ID!) { twentyOneStand(gameId: $id) { version } }';
  await Promise.all(guests.map(({ raw }) => raw.ask('inbox', INBOX)));
  const desk = await (await rawSocket(server)).signIn(lesson.teacher.token);
  await desk.ask('inbox', INBOX);

  await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { teacherBot: false });
  await Promise.all(
    guests.map(async ({ raw }) => {
      const { payload } = await raw.received((message) => message.payload?.data?.myTasks?.length > 0);
      expect(await raw.ask('move', STAND, { id: payload.data.myTasks[0].game.id })).toEqual({
        data: { twentyOneStand: { version: 2 } },
      });
    }),
  );
  const { payload } = await desk.received((message) => message.payload?.data?.myTasks?.length === CLASS);
  const moves = await Promise.all(
    payload.data.myTasks.map(({ game }) => lesson.teacher.get(STAND, { id: game.id })),
  );
  expect(moves).toEqual(Array(CLASS).fill({ version: 3 }));
  for (const { socket } of [desk, ...guests.map(({ raw }) => raw)]) socket.terminate();
}, 120_000);

test('thirty playgrounds open at one address', async () => {
  const schemas = await together(30, () => server.client().get(getIntrospectionQuery()));
  expect(new Set(schemas.map(({ types }) => types.length)).size).toBe(1);
});

test("a student's program sends thousands of operations down one socket, and all are answered", async () => {
  const socket = await (await rawSocket(server)).signIn((await server.person('STUDENT')).token);
  await socket.ask('first', '{ me { id } }');
  const ids = Array.from({ length: 3000 }, (_, n) => String(n));
  for (const id of ids) socket.send({ type: 'subscribe', id, payload: { query: '{ me { id } }' } });
  await socket.received(({ id }) => id === ids.at(-1));
  const answered = () => socket.messages.filter(({ payload }) => payload?.data?.me).map(({ id }) => id);
  await expect.poll(() => answered().length).toBe(ids.length + 1);
});
