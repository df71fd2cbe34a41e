import { call, newCourse } from '../../support/actors/courses.ts';
import { forItsTeacher, openLesson } from './lessons.ts';
import { MANAGERS, unique } from './table.ts';

async function taughtCourse({ server, teacher }) {
  const { id } = await newCourse(server, teacher);
  const group = await call(teacher, 'Mutation.groupCreate', { name: unique('Class') });
  return { id, courseId: id, groupIds: [group.id] };
}

export const rows = {
  'Query.courseExport': { allowed: MANAGERS, args: taughtCourse },
  'Query.courseDeletionPreview': { allowed: MANAGERS, args: taughtCourse },
  'Mutation.courseDelete': { allowed: MANAGERS, args: taughtCourse },
  'Query.lessonDeletionPreview': forItsTeacher(openLesson),
  'Mutation.lessonDelete': forItsTeacher(openLesson),
  'Query.deletionsUnderWay': { allowed: ['admin'] },
  'Query.groupsMovePreview': { allowed: ['admin'], args: taughtCourse },
  'Mutation.groupsMoveToCourse': { allowed: ['admin'], args: taughtCourse },
};
