import { expect, test } from 'vitest';
import { call, newCourse, refusalOf } from '../../support/actors/courses.ts';
import { JOIN, newLesson, START_ROUND } from '../../support/actors/lessons.ts';
import { importInput, newGroup } from '../../support/actors/roster.ts';
import { READ, STAND, START, TAKE, WATCH } from '../../support/actors/twenty-one.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

test('a first course is made once, however many tabs ask, and a repeated creation returns the first', async () => {
  const teacher = await server.person('TEACHER');
  const ask = (name, args) =>
    Promise.all([1, 2, 3].map(() => call(teacher, name, args, '{ id viewerRole }')));
  const ensured = await ask('Mutation.courseEnsure', { title: 'Mine' });
  const created = await ask('Mutation.courseCreate', { title: 'Next', requestId: 'once' });
  const mine = await call(teacher, 'Query.myCourses', {}, '{ id viewerRole }');
  expect(mine.map(({ viewerRole }) => viewerRole)).toEqual(['OWNER', 'OWNER']);
  expect([created, ensured]).toEqual(mine.map((course) => Array(3).fill(course)));
});

test("an assistant runs the owner's lesson, never sees her hand, and changes no people", async () => {
  const course = await newCourse(server);
  const { id: courseId, owner } = course;
  const [assistant, student] = [await course.assistant(), await course.student()];
  const lesson = await newLesson(server, { courseId }, owner);
  await student.get(JOIN, { code: lesson.code });
  const input = { lessonId: lesson.id, format: 'TWENTY_ONE_AGAINST_TEACHER' };
  const [{ id }] = (await assistant.get(START_ROUND, { input })).games.nodes;
  await student.get(TAKE, { id });
  expect((await owner.get(TAKE, { id })).seats[1].score).toBeGreaterThan(0);
  expect((await assistant.get(READ, { id })).seats.map(({ score }) => score)).toEqual([null, null]);
  expect(await assistant.refusal(STAND, { id })).toBe('FORBIDDEN');
  expect((await course.read('students { nodes { username } }', assistant)).students.nodes).toEqual([
    { username: student.username },
  ]);

  for (const [name, args] of Object.entries({
    userErase: { id: student.id },
    userUpdate: { id: student.id, input: { name: 'Changed' } },
    usersSetActive: { userIds: [student.id], active: false },
    signInCardsIssue: { userIds: [student.id] },
    userCreate: { input: { username: 'new', name: 'New', courseId } },
    rosterImport: importInput('Name\nAnn Lee', { courseId, dryRun: true }),
    groupCreate: { name: 'A', courseId },
    courseUnenrol: { courseId, userIds: [student.id] },
    courseAddOwner: { courseId, userId: assistant.id },
    courseSetArchived: { id: courseId, archived: true },
  }))
    expect([name, await refusalOf(assistant, `Mutation.${name}`, args)]).toEqual([name, 'NOT_AN_OWNER']);
  expect(await refusalOf(owner, 'Mutation.courseAddAssistant', { courseId, userId: student.id })).toBe(
    'NOT_A_TEACHER',
  );
});

test('whoever leaves the staff loses the lessons and games that they started, at once', async () => {
  const course = await newCourse(server);
  const { id: courseId, owner } = course;
  const [assistant, student] = [await course.assistant(), await course.student()];
  const lesson = await newLesson(server, { courseId }, assistant);
  await Promise.all([student.get(JOIN, { code: lesson.code }), lesson.guest()]);
  const [{ id }] = (await lesson.start('TWENTY_ONE_IN_PAIRS')).games.nodes;
  const streams = [
    assistant.subscribe(WATCH, { id }),
    assistant.subscribe('subscription ($id: ID!) { lesson(id: $id) { id } }', lesson),
  ];
  await Promise.all(streams.map((stream) => stream.until()));

  await call(owner, 'Mutation.courseRemoveStaff', { courseId, userId: assistant.id });
  await expect.poll(() => streams.map(({ ended }) => ended)).toEqual([true, true]);
  expect(await assistant.ask('{ games { nodes { id } } lessons { nodes { id } } myCourses { id } }')).toEqual(
    {
      games: { nodes: [] },
      lessons: { nodes: [] },
      myCourses: [],
    },
  );
  expect(await call(owner, 'Query.lesson', lesson, '{ isTeacher }')).toEqual({ isTeacher: true });
});

test('a course never loses its last owner, by any road, until it is handed over', async () => {
  const group = await newGroup(server.admin, 'Lecturers', 'TEACHER');
  const owner = await server.person([], { groupIds: [group] });
  const course = await newCourse(server, owner);
  const [courseId, userId] = [course.id, owner.id];
  const heir = await course.assistant();
  for (const [name, args] of Object.entries({
    usersSetActive: { userIds: [userId], active: false },
    userErase: { id: userId },
    usersErase: { userIds: [heir.id, userId] },
    groupRemoveMember: { groupId: group, userId },
    userUpdate: { id: userId, input: { groupIds: [] } },
    groupUpdate: { id: group, role: null },
    groupDelete: { id: group },
    courseRemoveStaff: { courseId, userId },
    courseAddAssistant: { courseId, userId },
  }))
    expect([name, await refusalOf(server.admin, `Mutation.${name}`, args)]).toEqual([name, 'LAST_OWNER']);

  await call(owner, 'Mutation.courseHandOver', { courseId, userId: heir.id });
  expect(await course.read('id')).toBeNull();
  expect((await course.read('staff { id role }', heir)).staff).toEqual([{ id: heir.id, role: 'OWNER' }]);
  expect(await refusalOf(server.admin, 'Mutation.userErase', { id: userId })).toBeUndefined();
});

test('an assistant who leaves Teachers has no place in the course', async () => {
  const course = await newCourse(server);
  const assistant = await course.assistant();
  await call(server.admin, 'Mutation.groupRemoveMember', { groupId: 'teachers', userId: assistant.id });
  expect(await course.read('id', assistant)).toBeNull();
  expect((await course.read('staff { id }')).staff).toEqual([{ id: course.owner.id }]);
});

test('archiving ends what runs and leaves the course to be read, until it is restored', async () => {
  const course = await newCourse(server);
  const { id: courseId, owner } = course;
  const [student, section] = [await course.student(), await course.section('A')];
  const lesson = await newLesson(server, { courseId }, owner);
  const game = await owner.get(START, { input: { studentId: student.id } });
  await call(owner, 'Mutation.courseSetArchived', { id: courseId, archived: true });
  await server.restart();

  expect((await owner.get(READ, game)).status).toBe('ABANDONED');
  expect(await refusalOf(owner, 'Mutation.gameRematch', { gameId: game.id })).toBe('NO_REMATCH');
  expect((await lesson.read('closedAt')).closedAt).not.toBeNull();
  expect(await call(student, 'Query.myCourses')).toEqual([]);
  expect(await call(owner, 'Query.myCourses', { archived: true })).toEqual([{ id: courseId }]);
  expect(await call(owner, 'Query.lessonExport', { lessonId: lesson.id, rows: 'STUDENTS' })).toContain(
    'name',
  );
  const changes = Object.entries({
    lessonOpen: { input: { title: 'More', courseId } },
    lessonUpdate: { lessonId: lesson.id, input: { title: 'Other' } },
    courseRename: { id: courseId, title: 'Other' },
    groupUpdate: { id: section, name: 'B' },
    groupAddMember: { groupId: section, userId: student.id },
    userUpdate: { id: student.id, input: { name: 'Changed' } },
    userCreate: { input: { username: 'late', name: 'Late', courseId } },
    rosterImport: importInput('Name\nAnn Lee', { courseId }),
    courseUnenrol: { courseId, userIds: [student.id] },
  });
  for (const [name, args] of changes)
    expect([name, await refusalOf(owner, `Mutation.${name}`, args)]).toEqual([name, 'COURSE_ARCHIVED']);
  await call(owner, 'Mutation.courseSetArchived', { id: courseId, archived: false });
  for (const [name, args] of changes)
    expect([name, await refusalOf(owner, `Mutation.${name}`, args)]).toEqual([name, undefined]);
});
