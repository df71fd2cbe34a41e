import { call, newCourse } from '../../support/actors/courses.ts';
import { MANAGERS, SIGNED_IN } from './table.ts';

/** The teacher's course, in which the student is enrolled. `userId` is a colleague who is not in it. */
async function taughtCourse({ server, teacher, student }) {
  const { id } = await newCourse(server, teacher);
  await call(teacher, 'Mutation.courseEnrol', { courseId: id, userIds: [student.id] });
  return { id, courseId: id, userIds: [student.id], userId: (await server.person('TEACHER')).id };
}

const forItsOwner = (more = {}) => ({
  allowed: MANAGERS,
  args: async (cast) => ({ ...(await taughtCourse(cast)), ...more }),
});

export const rows = {
  'Query.course': { allowed: ['student', ...MANAGERS], others: null, args: taughtCourse },
  'Query.courses': { allowed: ['admin'] },
  'Query.myCourses': { allowed: SIGNED_IN },
  'Query.outsideCourses': { allowed: MANAGERS },
  'Query.myOpenLessons': { allowed: SIGNED_IN },
  'Subscription.myOpenLessons': { allowed: SIGNED_IN },
  'Query.courseRecordsExport': forItsOwner(),

  'Mutation.courseCreate': { allowed: ['teacher'], args: () => ({ title: 'Odds' }) },
  'Mutation.courseEnsure': { allowed: ['teacher'], args: () => ({ title: 'Odds' }) },
  'Mutation.courseRename': forItsOwner({ title: 'Odds' }),
  'Mutation.courseSetArchived': forItsOwner({ archived: true }),
  'Mutation.courseAddAssistant': forItsOwner(),
  'Mutation.courseAddOwner': forItsOwner(),
  'Mutation.courseRemoveStaff': forItsOwner(),
  'Mutation.courseHandOver': forItsOwner(),
  'Mutation.courseEnrol': forItsOwner(),
  'Mutation.courseUnenrol': forItsOwner(),
};
