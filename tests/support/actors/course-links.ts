import { call, newCourse } from './courses.ts';

export const PASSWORD = 'a long password';

/** A new course with its invitation link open. */
export async function openCourse(server, owner = null, title = 'Probability') {
  const course = await newCourse(server, owner, title);
  const { code } = await call(course.owner, 'Mutation.courseLinkOpen', { courseId: course.id }, '{ code }');
  return { ...course, code };
}

let accounts = 0;

export const newAccount = (details = {}) => ({
  name: `Newcomer ${++accounts}`,
  username: `newcomer${accounts}`,
  password: PASSWORD,
  ...details,
});
