import { documentFor } from '../clients/operations.ts';

/** A root field's value, such as `call(owner, 'Mutation.courseRename', { id, title }, '{ title }')`. */
export const call = (client, name, args, selection = '{ id }') =>
  client.get(documentFor(name, selection), args);

/** The reason for which a root field is refused, or else the code. Undefined if it is not refused. */
export async function refusalOf(client, name, args) {
  const extensions = (await client.send(documentFor(name), args)).errors?.[0].extensions;
  return extensions?.reason ?? extensions?.code;
}

let students = 0;

/** A new course, of a new teacher unless one is given. */
export async function newCourse(server, owner = null, title = 'Probability') {
  owner ??= await server.person('TEACHER');
  const { id } = await call(owner, 'Mutation.courseCreate', { title });
  return {
    id,
    owner,
    read: (fields, viewer = owner) => call(viewer, 'Query.course', { id }, `{ ${fields} }`),
    /** A signed-in student whose home it is. */
    async student(details = {}) {
      const input = {
        username: `student${++students}`,
        name: `Student ${students}`,
        courseId: id,
        ...details,
      };
      const user = await call(owner, 'Mutation.userCreate', { input }, '{ id name username }');
      return Object.assign(server.client(await server.services().roster.sessions.open(user.id, null)), user);
    },
    async assistant() {
      const assistant = await server.person('TEACHER');
      await call(owner, 'Mutation.courseAddAssistant', { courseId: id, userId: assistant.id });
      return assistant;
    },
    section: async (name) => (await call(owner, 'Mutation.groupCreate', { name, courseId: id })).id,
  };
}
