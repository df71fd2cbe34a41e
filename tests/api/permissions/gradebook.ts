import { newCourse } from '../../support/actors/courses.ts';
import { MANAGERS } from './table.ts';

const taughtCourse = async ({ server, teacher }) => ({ courseId: (await newCourse(server, teacher)).id });

export const rows = {
  'Query.gradebook': { allowed: MANAGERS, args: taughtCourse },
  'Query.gradebookExport': { allowed: MANAGERS, args: taughtCourse },
};
