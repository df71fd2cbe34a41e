import { call, newCourse } from './courses.ts';
import { DAY_MS, fromNow, HOUR_MS, setHomework } from './homework.ts';
import { JOIN, doTasks, newLesson } from './lessons.ts';

export async function playOne(server, homework, student) {
  const { id } = await homework.play(student);
  while ((await call(student, 'Query.game', { id }, '{ status }')).status === 'RUNNING')
    if (!(await doTasks(student))) await server.clock.advance(2000);
}

/** A course of two sections in which every state of a cell occurs. */
export async function markedCourse(server) {
  const course = await newCourse(server);
  const { id: courseId, owner } = course;
  const [a, b] = [await course.section('Group 2'), await course.section('Group 10')];
  const mark = courseId.slice(-6);
  const student = (name, groupIds, idNumber) =>
    course.student({
      name,
      groupIds,
      idNumber,
      username: `${name.replace(/\W/g, '') || 'u'}.${mark}`.toLowerCase(),
    });
  const [zoe, ben] = [await student('Zoe', [a], '00417'), await student('=Ben', [a], '00418')];
  const cy = await student('Ёлкин, 李', [b], '00419');

  const past = await setHomework(server, course, {
    title: 'Final Score (2026)',
    marking: 'COMPLETION',
    games: 3,
  });
  const later = { title: 'Week 2', marking: 'COMPLETION', dueAt: fromNow(server, DAY_MS) };
  const running = await setHomework(server, course, { ...later, sectionIds: [a] });
  await playOne(server, past, zoe);
  await playOne(server, running, zoe);
  await past.adjust('Excuse', ben, { excused: true });
  await past.adjust('Override', cy, { mark: 87.5 });

  const everyone = await newLesson(server, { courseId, title: 'Chance' }, owner);
  await zoe.get(JOIN, { code: everyone.code });
  await ben.get(JOIN, { code: everyone.code });
  await everyone.do('participantRemove', { userId: ben.id });
  await everyone.do('participantLink', { userId: (await everyone.guest('Cy')).id, memberId: cy.id });
  await everyone.do('lessonClose');
  await newLesson(server, { courseId, title: 'Chance', groupIds: [b] }, owner);
  await (await newLesson(server, { courseId, title: 'Rehearsed' }, owner)).do('lessonRehearse', { count: 1 });

  const dot = await student('Dot', []);
  await server.clock.advance(HOUR_MS);
  return { ...course, sections: [a, b], students: { zoe, ben, cy, dot }, past };
}
