import { newAccount, openCourse } from '../../support/actors/course-links.ts';
import { EVERYONE, MANAGERS } from './table.ts';

async function link({ server, teacher }) {
  const { id, code } = await openCourse(server, teacher);
  return { id, courseId: id, code, title: 'Odds', input: newAccount() };
}

export const rows = {
  'Query.courseLink': { allowed: MANAGERS, readOnly: 'FORBIDDEN', args: link },
  'Query.courseInvitation': { allowed: EVERYONE, args: link },
  'Mutation.courseLinkOpen': { allowed: MANAGERS, args: link },
  'Mutation.courseLinkRenew': { allowed: MANAGERS, args: link },
  'Mutation.courseLinkClose': { allowed: MANAGERS, args: link },
  // The teacher owns the course, and nothing changes for them.
  'Mutation.courseJoin': { allowed: ['student', 'teacher'], args: link },
  'Mutation.courseSignUp': { allowed: EVERYONE, args: link },
  'Mutation.courseCopy': { allowed: ['teacher'], args: link },
};
