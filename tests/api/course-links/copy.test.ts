import { expect, test } from 'vitest';
import { openCourse } from '../../support/actors/course-links.ts';
import { call, refusalOf } from '../../support/actors/courses.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const CONTENTS = `title archived staff { id role } studentCount sections { name memberCount } lessons { nodes { id } }`;

test('a copy of an archive has its sections, and none of its people, lessons or link', async () => {
  const course = await openCourse(server);
  const { id, owner } = course;
  await course.student({ groupIds: [await course.section('Section A')] });
  await course.section('Section B');
  await course.assistant();
  await newLesson(server, { courseId: id }, owner);
  await call(owner, 'Mutation.courseSetArchived', { id, archived: true });
  const before = await course.read(CONTENTS);

  const copy = await call(owner, 'Mutation.courseCopy', { id, title: 'Spring' }, `{ id ${CONTENTS} }`);
  expect(copy).toEqual({
    id: expect.any(String),
    title: 'Spring',
    archived: false,
    staff: [{ id: owner.id, role: 'OWNER' }],
    studentCount: 0,
    sections: ['Section A', 'Section B'].map((name) => ({ name, memberCount: 0 })),
    lessons: { nodes: [] },
  });
  expect(await call(owner, 'Query.courseLink', { courseId: copy.id }, '{ code }')).toBeNull();
  expect(await course.read(CONTENTS)).toEqual(before);
});

test('a second tap makes one copy, and a refused one makes none', async () => {
  const course = await openCourse(server);
  const args = { id: course.id, title: 'Spring', requestId: 'tap' };
  const refusal = (who, more = {}) => refusalOf(who, 'Mutation.courseCopy', { ...args, ...more });
  expect(await refusal(course.owner, { title: ' ' })).toBe('TEXT_EMPTY');
  expect(await refusal(await course.assistant())).toBe('NOT_AN_OWNER');
  expect(await refusal(await server.person('TEACHER'))).toBe('NO_SUCH_COURSE');
  const copy = () => call(course.owner, 'Mutation.courseCopy', args);
  const [first, second] = await Promise.all([copy(), copy()]);
  expect([second, await copy()]).toEqual([first, first]);
  expect(await course.owner.get('{ myCourses { id } }')).toEqual([first, { id: course.id }]);
});
