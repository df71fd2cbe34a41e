import { setTimeout as sleep } from 'node:timers/promises';
import { startFacedown } from '../facedown.js';
import { inParallel, medians } from '../statistics.js';
import { warmStart } from './start.js';

const STUDENTS = 2500;
const ASSIGNMENTS = 20;
/** Two sweeps, after which all that is idle has left memory. */
const IDLE_MS = 65_000;

const COURSE = 'mutation { courseCreate(title: "Benchmark") { id } }';
const GROUP = 'mutation { groupCreate(name: "Class", role: STUDENT) { id } }';
const MOVE =
  'mutation ($id: ID!, $group: ID!) { groupsMoveToCourse(courseId: $id, groupIds: [$group]) { students } }';
const SET = `mutation ($courseId: ID!, $title: String!, $dueAt: DateTime!) { assignmentCreate(input: {
  courseId: $courseId, title: $title, game: { twentyOne: {} }, games: 5, dueAt: $dueAt, marking: COMPLETION }) { id } }`;
const PLAY = 'mutation ($id: ID!) { assignmentPlay(assignmentId: $id) { id actions } }';
const TAKE = 'mutation ($id: ID!) { twentyOneTakeCard(gameId: $id) { id } }';

async function setHomework(server) {
  const { admin } = server;
  const [{ id }, { id: group }] = [await admin.ask(COURSE), await admin.ask(GROUP)];
  const students = await server.people(STUDENTS, 'Class');
  await admin.ask(MOVE, { id, group });
  const dueAt = new Date(Date.now() + 7 * 86_400_000).toISOString();
  const assignments = await inParallel(ASSIGNMENTS, 1, (index) =>
    admin.ask(SET, { courseId: id, title: `Week ${index + 1}`, dueAt }),
  );
  return { students, assignments };
}

/** Each student begins every assignment, takes a card, and walks away. */
const beginAll = (server, { students, assignments }) =>
  inParallel(students.length, 50, async (index) => {
    const socket = await server.connect(students[index].token);
    for (const assignment of assignments) {
      const { id, actions } = await socket.ask(PLAY, assignment);
      if (actions.length > 0) await socket.ask(TAKE, { id });
    }
    socket.close();
  });

const heapOf = async (server) => ({ 'heap MB': (await server.usage('collect')).heapUsed / 1e6 });
const restarted = async (server) => ({ ...(await warmStart(server)), ...(await heapOf(server)) });

/** Two servers with the same class and homework start in turn, so that a busy spell of the machine falls on both. */
export async function homework({ runs }) {
  const [without, server] = [await startFacedown(), await startFacedown()];
  try {
    await setHomework(without);
    await beginAll(server, await setHomework(server));
    await sleep(IDLE_MS);
    const idle = { ...(await heapOf(server)), 'RSS MB': (await server.usage()).rss / 1e6 };
    const [none, many] = [[], []];
    for (let run = 0; run < runs; run++) {
      none.push(await restarted(without));
      many.push(await restarted(server));
    }
    return {
      'no games': medians(none),
      [`${STUDENTS * ASSIGNMENTS} unfinished`]: medians(many),
      'a minute after beginning them': idle,
    };
  } finally {
    await Promise.all([without.remove(), server.remove()]);
  }
}
