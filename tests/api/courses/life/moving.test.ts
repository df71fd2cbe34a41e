import { expect, test } from 'vitest';
import { call, newCourse, refusalOf } from '../../../support/actors/courses.ts';
import { JOIN, newLesson } from '../../../support/actors/lessons.ts';
import { useServer } from '../../../support/server.ts';

const server = useServer();
const MOVED = '{ groups students lessons games sharedLessons outsiderNames }';
const group = async (name, role = null) =>
  (await call(server.admin, 'Mutation.groupCreate', { name, role })).id;
const move = (courseId, groupIds) =>
  call(server.admin, 'Mutation.groupsMoveToCourse', { courseId, groupIds }, MOVED);
const idsIn = ({ nodes }) => nodes.map(({ id }) => id).toSorted();

test('groups move with their people, their lessons and the games, even in the middle of a round', async () => {
  const course = await newCourse(server);
  const [a, b] = [await group('9A', 'STUDENT'), await group('9B')];
  const students = [await server.person([], { groupIds: [a] }), await server.person([], { groupIds: [a] })];
  const stranger = await server.person('STUDENT', { groupIds: [b] });
  const colleague = await server.person('TEACHER');
  const [theirs, joint, open, mixed] = [
    await newLesson(server, { groupIds: [a] }, colleague),
    await newLesson(server, { groupIds: [a, b] }, course.owner),
    await newLesson(server, {}, course.owner),
    await newLesson(server, {}, course.owner),
  ];
  for (const { code } of [theirs, open, mixed])
    for (const student of students) await student.get(JOIN, { code });
  await stranger.get(JOIN, { code: mixed.code });
  await theirs.start('TWENTY_ONE_IN_PAIRS');
  const [ended] = (await theirs.playOut(students)).games;
  await open.start('TWENTY_ONE_IN_PAIRS', { gamesEach: 2 });

  const expected = {
    groups: 1,
    students: 2,
    lessons: 2,
    games: 2,
    sharedLessons: 2,
    outsiderNames: [colleague.name],
  };
  const args = { courseId: course.id, groupIds: [a] };
  expect(await call(server.admin, 'Query.groupsMovePreview', args, MOVED)).toEqual(expected);
  expect(await call(course.owner, 'Query.game', { id: ended.id })).toBeNull();
  expect(await move(course.id, [a])).toEqual(expected);
  expect(await move(course.id, [a])).toMatchObject({ groups: 0, students: 0, lessons: 0 });

  await open.playOut(students);
  const now = await course.read(
    'sections { name role } students { nodes { id homeId } } lessons { nodes { id } } games { nodes { id } }',
  );
  expect(now.sections).toEqual([{ name: '9A', role: null }]);
  expect(now.students.nodes.map(({ homeId }) => homeId)).toEqual([course.id, course.id]);
  expect(idsIn(now.lessons)).toEqual([theirs.id, open.id]);
  expect(now.games.nodes).toHaveLength(3);
  expect(await call(course.owner, 'Query.game', { id: ended.id })).not.toBeNull();
  expect(await students[0].get('{ me { roles } }')).toEqual({ roles: ['STUDENT'] });
  for (const [name, id] of [
    ['game', ended.id],
    ['lesson', theirs.id],
    ['user', students[0].id],
  ])
    expect(await call(colleague, `Query.${name}`, { id })).toBeNull();

  expect(await move(course.id, [b])).toMatchObject({ lessons: 2, sharedLessons: 0 });
  expect(idsIn((await course.read('lessons { nodes { id } }')).lessons)).toContain(joint.id);
});

test('one group that cannot move stops them all, and the refusal says why', async () => {
  const [course, other] = [await newCourse(server), await newCourse(server)];
  await course.section('Evening');
  const fine = await group('Morning');
  const refusal = (id) =>
    refusalOf(server.admin, 'Mutation.groupsMoveToCourse', { courseId: course.id, groupIds: [fine, id] });
  expect(await refusal(await group('evening'))).toBe('GROUP_NAME_TAKEN');
  expect(await refusal('students')).toBe('GROUP_NOT_MOVABLE');
  expect(await refusal(await group('Tutors', 'TEACHER'))).toBe('GROUP_NOT_MOVABLE');
  expect(await refusal(await other.section('Theirs'))).toBe('OTHER_COURSE');
  expect(await refusal('nothing')).toBe('NO_SUCH_GROUP');
  expect((await course.read('sections { name }')).sections).toEqual([{ name: 'Evening' }]);
});
