import { expect, test } from 'vitest';
import { call, newCourse, refusalOf } from '../../support/actors/courses.ts';
import { DAY_MS, fromNow, HOUR_MS, setHomework } from '../../support/actors/homework.ts';
import { playToEnd } from '../../support/actors/practice.ts';
import { documentFor } from '../../support/clients/operations.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const namesIn = async (homework) =>
  (await homework.read('work { nodes { name } }')).work.nodes.map(({ name }) => name);
const dueOf = async (student) =>
  (await student.get('{ myHomework { nodes { title } } }')).nodes.map(({ title }) => title);

test('bad terms are refused by their cause, and a repeated request sets one piece', async () => {
  const [course, other] = [await newCourse(server), await newCourse(server)];
  const { id, input } = await setHomework(server, course, { requestId: 'once' });
  expect(await call(course.owner, 'Mutation.assignmentCreate', { input })).toEqual({ id });

  const create = (terms) => ({ input: { ...input, requestId: null, ...terms } });
  for (const [terms, reason] of [
    [{ games: 0 }, 'HOMEWORK_GAMES'],
    [{ games: 101 }, 'HOMEWORK_GAMES'],
    [{ games: null }, 'HOMEWORK_GAMES'],
    [{ title: ' ' }, 'TEXT_EMPTY'],
    [{ game: {} }, 'ONE_GAME'],
    [{ dueAt: fromNow(server, 0) }, 'DUE_PASSED'],
    [{ dueAt: fromNow(server, 4000 * DAY_MS) }, 'DUE_TOO_FAR'],
    [{ opensAt: input.dueAt }, 'OPENS_AFTER_DUE'],
    [{ sectionIds: [await other.section('Theirs')] }, 'NO_SUCH_GROUP'],
  ])
    expect(await refusalOf(course.owner, 'Mutation.assignmentCreate', create(terms))).toBe(reason);

  const year = new Date().getUTCFullYear() + 1;
  for (const dueAt of [`${year}-03-01T10:00`, `${year}-03-01`, `${year}-02-30T10:00Z`, `1/3/${year}`]) {
    const { errors } = await course.owner.send(documentFor('Mutation.assignmentCreate'), create({ dueAt }));
    expect(errors[0].message).toContain('with its offset');
  }
  const set = await setHomework(server, course, { dueAt: `${year}-03-01T10:00+03:00` });
  expect(await set.read('dueAt')).toEqual({ dueAt: `${year}-03-01T07:00:00.000Z` });
  expect(
    (await call(course.owner, 'Query.assignments', { courseId: course.id }, '{ nodes { id } }')).nodes,
  ).toEqual([{ id: set.id }, { id }]);
});

test('it follows enrolment and sections, and whoever has begun keeps it', async () => {
  const course = await newCourse(server);
  const { owner, id: courseId } = course;
  const [day, evening] = [await course.section('Day'), await course.section('Evening')];
  const homework = await setHomework(server, course, { sectionIds: [day] });
  const ann = await course.student({ name: 'Ann', groupIds: [day] });
  const bob = await course.student({ name: 'Bob', groupIds: [day] });
  const eve = await course.student({ name: 'Eve', groupIds: [evening] });
  expect([await namesIn(homework), await dueOf(ann), await dueOf(eve)]).toEqual([
    ['Ann', 'Bob'],
    ['Week 1'],
    [],
  ]);
  expect(await refusalOf(eve, 'Mutation.assignmentPlay', { assignmentId: homework.id })).toBe(
    'NO_SUCH_ASSIGNMENT',
  );
  const excuse = { assignmentId: homework.id, studentId: eve.id };
  expect(await refusalOf(owner, 'Mutation.assignmentExcuse', excuse)).toBe('NOT_SET_TO_STUDENT');

  await playToEnd(server, ann, (await homework.play(ann)).id, () => 'STAND');
  await call(owner, 'Mutation.groupDelete', { id: day });
  expect([await namesIn(homework), await dueOf(ann), await dueOf(bob)]).toEqual([['Ann'], ['Week 1'], []]);
  await homework.play(ann);

  const page = ann.subscribe('subscription ($id: ID!) { assignment(id: $id) { myMark } }', {
    id: homework.id,
  });
  await page.until();
  await call(owner, 'Mutation.courseUnenrol', { courseId, userIds: [ann.id] });
  await expect.poll(() => page.ended).toBe(true);
  expect([await namesIn(homework), await dueOf(ann)]).toEqual([[], []]);
  await call(owner, 'Mutation.courseEnrol', { courseId, userIds: [ann.id] });
  expect((await homework.workOf(ann)).mark).toBe(50);
  await homework.update({ sectionIds: [] });
  expect(await namesIn(homework)).toEqual(['Ann', 'Bob', 'Eve']);
});

test('an excuse and a given mark reach the student and the course, and erasing takes the note', async () => {
  const course = await newCourse(server);
  const student = await course.student();
  const homework = await setHomework(server, course);
  const page = student.subscribe('subscription ($id: ID!) { assignment(id: $id) { myMark } }', {
    id: homework.id,
  });
  await page.until(({ myMark }) => myMark === 0);

  expect(await homework.adjust('Excuse', student)).toMatchObject({ status: 'EXCUSED', mark: null });
  await page.until(({ myMark }) => myMark === null);
  const given = { mark: 87.5, note: 'Played on paper' };
  expect(await homework.adjust('Override', student, given)).toMatchObject({
    ...given,
    earnedMark: 0,
    overridden: true,
  });
  await page.until(({ myMark }) => myMark === 87.5);
  const [column] = await server.services().homework.marks.ofCourse(course.id);
  expect(column.work.get(student.id).mark).toBe(87.5);
  const tooHigh = { assignmentId: homework.id, studentId: student.id, mark: 101 };
  expect(await refusalOf(course.owner, 'Mutation.assignmentOverride', tooHigh)).toBe('MARK_RANGE');
  expect(await homework.adjust('Override', student)).toMatchObject({
    mark: 0,
    note: null,
    overridden: false,
  });

  await homework.adjust('Override', student, given);
  await call(course.owner, 'Mutation.userErase', { id: student.id });
  expect(await server.services().database.prisma.adjustment.count({ where: { userId: student.id } })).toBe(0);
});

test('an archive is closed, its copy holds drafts, and deleting takes the games', async () => {
  const course = await newCourse(server);
  const { owner } = course;
  const section = await course.section('Day');
  const student = await course.student({ groupIds: [section] });
  const assistant = await course.assistant();
  const homework = await setHomework(server, course, { sectionIds: [section], games: 7, bot: 'RECKLESS' });
  const game = await homework.play(student);

  await call(owner, 'Mutation.courseSetArchived', { id: course.id, archived: true });
  expect(await homework.workOf(student)).toMatchObject({ canPlay: false, games: [{ state: 'ABANDONED' }] });
  expect(await dueOf(student)).toEqual([]);
  expect(await refusalOf(student, 'Mutation.assignmentPlay', { assignmentId: homework.id })).toBe(
    'COURSE_ARCHIVED',
  );
  expect(await refusalOf(owner, 'Mutation.assignmentDelete', homework)).toBe('COURSE_ARCHIVED');

  const copy = await call(
    owner,
    'Mutation.courseCopy',
    { id: course.id, title: 'Next term' },
    '{ id sections { id } }',
  );
  const FIELDS = '{ nodes { id status dueAt games bot sections { id } } }';
  const [draft] = (await call(owner, 'Query.assignments', { courseId: copy.id }, FIELDS)).nodes;
  expect(draft).toMatchObject({
    status: 'DRAFT',
    dueAt: null,
    games: 7,
    bot: 'RECKLESS',
    sections: copy.sections,
  });
  await call(owner, 'Mutation.courseEnrol', { courseId: copy.id, userIds: [student.id] });
  await call(owner, 'Mutation.groupAddMember', { groupId: copy.sections[0].id, userId: student.id });
  expect([await dueOf(student), await call(student, 'Query.assignment', draft)]).toEqual([[], null]);
  await call(owner, 'Mutation.assignmentUpdate', {
    id: draft.id,
    input: { dueAt: fromNow(server, HOUR_MS) },
  });
  expect(await dueOf(student)).toEqual(['Week 1']);

  await call(owner, 'Mutation.courseSetArchived', { id: course.id, archived: false });
  const replacement = await homework.play(student);
  expect(await refusalOf(assistant, 'Mutation.assignmentDelete', homework)).toBe('NOT_AN_OWNER');
  await call(owner, 'Mutation.assignmentDelete', homework);
  expect(await Promise.all([game, replacement].map((each) => call(student, 'Query.game', each)))).toEqual([
    null,
    null,
  ]);
  expect(await student.get('{ myTasks { id } }')).toEqual([]);

  await call(student, 'Mutation.assignmentPlay', { assignmentId: draft.id });
  const LISTED = '{ games(inHomework: false) { nodes { id } } }';
  expect(await call(owner, 'Query.course', copy, LISTED)).toEqual({ games: { nodes: [] } });
  expect(await call(owner, 'Query.courseDeletionPreview', copy, '{ assignments games }')).toEqual({
    assignments: 1,
    games: 1,
  });
  await call(owner, 'Mutation.courseDelete', copy);
  const { sweeper, database } = server.services();
  await sweeper.idle();
  const assignmentIds = { in: [homework.id, draft.id] };
  expect(await database.prisma.game.count({ where: { assignmentId: assignmentIds } })).toBe(0);
  expect(await database.prisma.assignment.count({ where: { id: assignmentIds } })).toBe(0);
});
