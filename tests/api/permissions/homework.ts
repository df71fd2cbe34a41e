import { call, newCourse } from '../../support/actors/courses.ts';
import { DAY_MS, setHomework } from '../../support/actors/homework.ts';
import { MANAGERS, SIGNED_IN } from './table.ts';

/** The teacher's course, in which the student is enrolled and has homework. */
async function homework({ server, teacher, student }) {
  const course = await newCourse(server, teacher);
  await call(teacher, 'Mutation.courseEnrol', { courseId: course.id, userIds: [student.id] }, '');
  const { id, input } = await setHomework(server, course);
  const dueAt = new Date(server.clock.now() + 30 * DAY_MS).toISOString();
  return { id, assignmentId: id, courseId: course.id, studentId: student.id, input, dueAt, mark: 50 };
}

const forStaff = { allowed: MANAGERS, student: 'FORBIDDEN', others: 'NOT_FOUND', args: homework };

export const rows = {
  'Query.assignment': { allowed: ['student', ...MANAGERS], others: null, args: homework },
  'Query.assignments': forStaff,
  'Query.assignmentDebrief': { allowed: MANAGERS, others: null, args: homework },
  'Query.myHomework': { allowed: SIGNED_IN },
  'Subscription.assignment': { allowed: ['student', ...MANAGERS], others: 'NOT_FOUND', args: homework },
  'Subscription.myHomework': { allowed: SIGNED_IN },
  'Mutation.assignmentCreate': forStaff,
  'Mutation.assignmentUpdate': {
    ...forStaff,
    args: async (people) => ({ ...(await homework(people)), input: { games: 3 } }),
  },
  'Mutation.assignmentDelete': forStaff,
  'Mutation.assignmentExtend': forStaff,
  'Mutation.assignmentExcuse': forStaff,
  'Mutation.assignmentOverride': forStaff,
  'Mutation.assignmentPlay': {
    allowed: ['student'],
    teacher: 'FORBIDDEN',
    admin: 'FORBIDDEN',
    others: 'NOT_FOUND',
    args: homework,
  },
};
