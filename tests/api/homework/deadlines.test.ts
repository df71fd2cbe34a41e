import { expect, test } from 'vitest';
import { call, newCourse, refusalOf } from '../../support/actors/courses.ts';
import { fromNow, HOUR_MS, setHomework } from '../../support/actors/homework.ts';
import { act, playToEnd } from '../../support/actors/practice.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const settled = () => server.services().homework.deadlines.idle();
async function pass(ms) {
  await settled();
  await server.clock.advance(ms);
}

const gameOf = (student, { id }) => call(student, 'Query.game', { id }, '{ status version }');
const refusedPlay = (student, { id }) => refusalOf(student, 'Mutation.assignmentPlay', { assignmentId: id });

test('it opens and falls due on time, and an extension for one or for all replaces what was abandoned', async () => {
  const course = await newCourse(server);
  const [ann, bob] = [await course.student(), await course.student()];
  const homework = await setHomework(server, course, {
    opensAt: fromNow(server, HOUR_MS),
    dueAt: fromNow(server, 2 * HOUR_MS),
  });
  const home = ann.subscribe('subscription { myHomework { nodes { status myWork { canPlay } } } }');
  await home.until(({ nodes }) => nodes[0].status === 'SCHEDULED');
  expect(await refusedPlay(ann, homework)).toBe('HOMEWORK_NOT_OPEN');
  await pass(HOUR_MS);
  await home.until(({ nodes }) => nodes[0].myWork.canPlay);

  await playToEnd(server, ann, (await homework.play(ann)).id, () => 'STAND');
  const [anns, bobs] = [await homework.play(ann), await homework.play(bob)];
  const early = { assignmentId: homework.id, studentId: bob.id, dueAt: fromNow(server, 60_000) };
  expect(await refusalOf(course.owner, 'Mutation.assignmentExtend', early)).toBe('EXTENSION_TOO_EARLY');
  expect(await homework.adjust('Extend', bob, { dueAt: fromNow(server, 2 * HOUR_MS) })).toMatchObject({
    extended: true,
  });

  await pass(HOUR_MS);
  await home.until(({ nodes }) => nodes[0].status === 'CLOSED');
  expect([(await gameOf(ann, anns)).status, (await gameOf(bob, bobs)).status]).toEqual([
    'ABANDONED',
    'RUNNING',
  ]);
  expect(await refusedPlay(ann, homework)).toBe('HOMEWORK_CLOSED');
  expect(await homework.workOf(ann)).toMatchObject({ status: 'MISSED', mark: 50 });
  expect(await homework.play(bob)).toEqual(bobs);
  await pass(HOUR_MS);
  expect(await gameOf(bob, bobs)).toEqual({ status: 'ABANDONED', version: 2 });

  await homework.update({ dueAt: fromNow(server, HOUR_MS) });
  await playToEnd(server, ann, (await homework.play(ann)).id, () => 'STAND');
  expect(await homework.workOf(ann)).toMatchObject({ status: 'DONE', mark: 100 });

  // Taking an extension back after the class's time is up ends the game at once.
  await homework.adjust('Extend', bob, { dueAt: fromNow(server, 5 * HOUR_MS) });
  const last = await homework.play(bob);
  await pass(HOUR_MS);
  await homework.adjust('Extend', bob);
  await settled();
  expect((await gameOf(bob, last)).status).toBe('ABANDONED');
});

test('a move that gets ahead of the sweep is refused, and ends its game once', async () => {
  const course = await newCourse(server);
  const student = await course.student();
  const homework = await setHomework(server, course);
  const game = await homework.play(student);
  await settled();
  server.clock.skip(HOUR_MS);

  const moves = [1, 2].map(() => refusalOf(student, 'Mutation.twentyOneStand', { gameId: game.id }));
  expect((await Promise.all(moves)).toSorted()).toEqual(['GAME_OVER', 'HOMEWORK_CLOSED']);
  await pass(0);
  expect(await gameOf(student, game)).toEqual({ status: 'ABANDONED', version: 2 });
});

test('a game resumes after a restart, and a due time that passed with the server down is kept at its start', async () => {
  const course = await newCourse(server);
  const students = [];
  for (let count = 0; count < 27; count++) students.push(await course.student());
  const [soon, later] = [
    await setHomework(server, course),
    await setHomework(server, course, { dueAt: fromNow(server, 3 * HOUR_MS) }),
  ];
  const games = await Promise.all(students.map((student) => soon.play(student)));
  const kept = await later.play(students[0]);
  await act(students[0], kept.id, 'TAKE_CARD');

  await server.restart(() => server.clock.skip(2 * HOUR_MS));
  await settled();
  expect(await Promise.all(games.map((game) => gameOf(course.owner, game)))).toEqual(
    games.map(() => ({ status: 'ABANDONED', version: 2 })),
  );
  expect(await later.play(students[0])).toEqual(kept);
  await pass(HOUR_MS);
  expect((await gameOf(students[0], kept)).status).toBe('ABANDONED');
  expect(
    await server.services().database.prisma.assignment.count({ where: { sweepAt: { not: null } } }),
  ).toBe(0);
});

test('archiving gives nobody 0 for what was not yet due, however long the course stays archived', async () => {
  const course = await newCourse(server);
  const [ann, bob] = [await course.student({ name: 'Ann' }), await course.student({ name: 'Bob' })];
  const past = await setHomework(server, course);
  const ahead = await setHomework(server, course, { dueAt: fromNow(server, 3 * HOUR_MS) });
  await setHomework(server, course, { marking: 'ENTRY', dueAt: fromNow(server, 4 * HOUR_MS) });
  await past.adjust('Extend', bob, { dueAt: fromNow(server, 3 * HOUR_MS) });
  await ahead.play(ann);
  await pass(2 * HOUR_MS);

  const setArchived = (archived) =>
    call(course.owner, 'Mutation.courseSetArchived', { id: course.id, archived });
  async function states() {
    const ROWS = '{ rows { nodes { states } } }';
    const { rows } = await call(course.owner, 'Query.gradebook', { courseId: course.id }, ROWS);
    return rows.nodes.map((row) => row.states.join(' '));
  }
  await setArchived(true);
  for (const wait of [0, 3 * HOUR_MS]) {
    await pass(wait);
    await settled();
    expect(await states()).toEqual(['MARKED NOT_DUE NOT_DUE', 'NOT_DUE NOT_DUE NOT_DUE']);
    expect(await ahead.read('progress { missed meanMark }')).toEqual({
      progress: { missed: 0, meanMark: null },
    });
  }

  await setArchived(false);
  expect(await states()).toEqual(['MARKED MARKED MARKED', 'MARKED MARKED MARKED']);
});
