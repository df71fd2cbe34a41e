import { call } from './courses.ts';

export const HOUR_MS = 3600_000;
export const DAY_MS = 24 * HOUR_MS;

export const WORK = `status mark earnedMark finished gamesLeft canPlay extended overridden note dueAt
  judgement realDecisions games { gameId number state }`;

export const fromNow = (server, ms) => new Date(server.clock.now() + ms).toISOString();

/** Two games of Twenty-one, due in an hour, unless told otherwise. */
export async function setHomework(server, course, terms = {}) {
  const input = {
    courseId: course.id,
    title: 'Week 1',
    game: { twentyOne: {} },
    games: 2,
    dueAt: fromNow(server, HOUR_MS),
    ...terms,
  };
  const { id } = await call(course.owner, 'Mutation.assignmentCreate', { input });
  const read = (fields, viewer = course.owner) => call(viewer, 'Query.assignment', { id }, `{ ${fields} }`);
  return {
    id,
    input,
    read,
    play: (student, selection = '{ id }') =>
      call(student, 'Mutation.assignmentPlay', { assignmentId: id }, selection),
    workOf: async (student) => (await read(`myWork { ${WORK} }`, student))?.myWork,
    update: (changes) => call(course.owner, 'Mutation.assignmentUpdate', { id, input: changes }),
    /** `action` is Extend, Excuse or Override. */
    adjust: (action, student, args = {}) =>
      call(
        course.owner,
        `Mutation.assignment${action}`,
        { assignmentId: id, studentId: student.id, ...args },
        `{ ${WORK} }`,
      ),
  };
}
