import { expect, test } from 'vitest';
import { call, newCourse, refusalOf } from '../../support/actors/courses.ts';
import { fromNow, HOUR_MS, setHomework } from '../../support/actors/homework.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const strategy = [{ when: [{ fact: 'sum', max: 14 }], chance: 1 }];

test('a tournament is marked for entering, closes at the due time, and is copied and deleted with its homework', async () => {
  const course = await newCourse(server);
  const { owner } = course;
  const [ann, bob] = [await course.student(), await course.student()];
  const homework = await setHomework(server, course, { marking: 'ENTRY', games: null });
  const { tournamentId } = await homework.read('tournamentId');
  const tournament = () => call(owner, 'Query.tournament', { id: tournamentId }, '{ title status }');
  const desk = owner.subscribe('subscription ($id: ID!) { assignment(id: $id) { progress { done } } }', {
    id: homework.id,
  });
  await desk.until();

  await call(ann, 'Mutation.tournamentEnter', { tournamentId, strategy });
  await desk.until(({ progress }) => progress.done === 1);
  expect(await homework.workOf(ann)).toMatchObject({ status: 'DONE', mark: 100, canPlay: true });
  const whose = { assignmentId: homework.id, studentId: bob.id, dueAt: fromNow(server, 2 * HOUR_MS) };
  expect(await refusalOf(bob, 'Mutation.assignmentPlay', whose)).toBe('HOMEWORK_IS_TOURNAMENT');
  const refusedChange = (input) => refusalOf(owner, 'Mutation.assignmentUpdate', { id: homework.id, input });
  expect(await refusedChange({ marking: 'COMPLETION' })).toBe('HOMEWORK_KIND');

  await homework.update({ title: 'Contest', dueAt: whose.dueAt });
  await server.clock.advance(HOUR_MS);
  expect(await tournament()).toEqual({ title: 'Contest', status: 'OPEN' });
  await server.clock.advance(HOUR_MS);
  await expect.poll(async () => (await tournament()).status).toBe('SCORED');
  expect(await homework.workOf(bob)).toMatchObject({ status: 'MISSED', mark: 0 });
  expect(await refusedChange({ dueAt: fromNow(server, HOUR_MS) })).toBe('TOURNAMENT_CLOSED');

  // An extension lets a late entry earn its mark, and leaves the results as they are.
  const refusedEntry = (student) =>
    refusalOf(student, 'Mutation.tournamentEnter', { tournamentId, strategy });
  expect(await refusedEntry(bob)).toBe('TOURNAMENT_CLOSED');
  const later = { dueAt: fromNow(server, HOUR_MS) };
  expect(await homework.adjust('Extend', ann, later)).toMatchObject({ status: 'DONE', canPlay: false });
  expect(await homework.adjust('Extend', bob, later)).toMatchObject({ status: 'NOT_STARTED', canPlay: true });
  expect([await refusedEntry(ann), await refusedEntry(bob), await refusedEntry(bob)]).toEqual([
    'TOURNAMENT_CLOSED',
    undefined,
    undefined,
  ]);
  expect(await homework.workOf(bob)).toMatchObject({ status: 'DONE', mark: 100 });
  expect(
    await call(bob, 'Query.tournament', { id: tournamentId }, '{ entryCount myStanding { place } }'),
  ).toEqual({
    entryCount: 1,
    myStanding: null,
  });
  await server.clock.advance(HOUR_MS);
  expect(await refusedEntry(bob)).toBe('TOURNAMENT_CLOSED');

  const copy = await call(owner, 'Mutation.courseCopy', { id: course.id, title: 'Next term' });
  const [draft] = (
    await call(owner, 'Query.assignments', { courseId: copy.id }, '{ nodes { id tournamentId } }')
  ).nodes;
  expect(draft.tournamentId).toBeNull();
  const input = { dueAt: fromNow(server, HOUR_MS) };
  const next = await call(owner, 'Mutation.assignmentUpdate', { id: draft.id, input }, '{ tournamentId }');
  await call(owner, 'Mutation.tournamentClose', next);
  expect(await call(owner, 'Query.assignment', draft, '{ status }')).toEqual({ status: 'CLOSED' });

  await call(owner, 'Mutation.assignmentDelete', homework);
  expect(await tournament()).toBeNull();
});

test('a tournament is not set to more students than it has places, and takes no entry from another section', async () => {
  const course = await newCourse(server);
  const section = await course.section('Monday');
  const ann = await course.student({ groupIds: [section] });
  const { prisma } = server.services().database;
  const ids = Array.from({ length: 500 }, (_, index) => `${course.id}-${index}`);
  await prisma.user.createMany({ data: ids.map((id) => ({ id, name: id, nameKey: id })) });
  await prisma.courseMember.createMany({ data: ids.map((userId) => ({ courseId: course.id, userId })) });

  const terms = { marking: 'ENTRY', game: { greed: {} }, sectionIds: [section] };
  const homework = await setHomework(server, course, terms);
  const everyone = { sectionIds: [] };
  expect([
    await refusalOf(course.owner, 'Mutation.assignmentCreate', { input: { ...homework.input, ...everyone } }),
    await refusalOf(course.owner, 'Mutation.assignmentUpdate', { id: homework.id, input: everyone }),
  ]).toEqual(Array(2).fill('HOMEWORK_TOO_MANY_ENTRANTS'));

  await call(ann, 'Mutation.tournamentEnter', { ...(await homework.read('tournamentId')), strategy: [] });
  await homework.update({ sectionIds: [await course.section('Tuesday')] });
  expect(await homework.workOf(ann)).toMatchObject({ mark: 100, canPlay: false });
});
