import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { call, newCourse } from '../../../support/actors/courses.ts';
import { JOIN, newLesson } from '../../../support/actors/lessons.ts';
import { useServer } from '../../../support/server.ts';

const server = useServer();

test("one download holds an archived course's exports, byte for byte, under names that any system takes", async () => {
  const course = await newCourse(server);
  const { id: courseId, owner } = course;
  const student = await course.student({ name: 'Анна Ёлкина' });
  const lesson = await newLesson(server, { courseId, title: '../Неделя 1: шанс?.' }, owner);
  await student.get(JOIN, { code: lesson.code });
  const guest = await lesson.guest();
  await lesson.start('TWENTY_ONE_IN_PAIRS');
  await lesson.playOut([student, guest]);
  await newLesson(server, { courseId, title: '???' }, owner);
  await (await newLesson(server, { courseId }, owner)).do('lessonRehearse', { count: 1 });
  await newLesson(server, { title: 'Outside' }, owner);
  await call(owner, 'Mutation.courseSetArchived', { id: courseId, archived: true });

  const read = (name, args) => call(owner, `Query.${name}`, { ...args, semicolons: true }, '');
  const zip = unzipSync(Buffer.from(await read('courseExport', { courseId }), 'base64'));
  const files = Object.fromEntries(
    Object.entries(zip).map(([path, bytes]) => [path, Buffer.from(bytes).toString()]),
  );
  expect(files).toEqual({
    'roster.csv': await read('rosterExport', { courseId }),
    'gradebook.csv': await read('gradebookExport', { courseId }),
    'records.csv': await read('courseRecordsExport', { courseId }),
    'lessons/1 .. Неделя 1 шанс/students.csv': await read('lessonExport', {
      lessonId: lesson.id,
      rows: 'STUDENTS',
    }),
    'lessons/1 .. Неделя 1 шанс/decisions.csv': await read('lessonExport', {
      lessonId: lesson.id,
      rows: 'DECISIONS',
    }),
    'lessons/1 .. Неделя 1 шанс/events.csv': await call(
      owner,
      'Query.lessonExport',
      { lessonId: lesson.id, rows: 'EVENTS' },
      '',
    ),
    'lessons/1 .. Неделя 1 шанс/Twenty-one.bpmn': (await lesson.read('processDiagrams { bpmn }'))
      .processDiagrams[0].bpmn,
    'lessons/2/students.csv': expect.any(String),
    'lessons/2/decisions.csv': expect.any(String),
  });
  expect(files['records.csv']).toContain('Анна Ёлкина;');
});
