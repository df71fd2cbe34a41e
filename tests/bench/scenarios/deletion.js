import { setTimeout as sleep } from 'node:timers/promises';
import { whilePlaying } from '../bystander.js';
import { PASSWORD, SIGN_IN, startFacedown } from '../facedown.js';
import { cpuUntilIdle } from '../measure.js';
import { inParallel, milliseconds, repeated } from '../statistics.js';
import { openTables, stockUp } from '../tables.js';

const STUDENTS = 200;
const ASSISTANTS = 10;
const GAMES = 10_000;
const IN_STOCK = 5;

const CREATE = 'mutation { courseCreate(title: "Benchmark") { id } }';
const GROUP = 'mutation { groupCreate(name: "Class", role: STUDENT) { id } }';
const MOVE =
  'mutation ($id: ID!, $group: ID!) { groupsMoveToCourse(courseId: $id, groupIds: [$group]) { students } }';
const ADD = 'mutation ($input: UserCreateInput!) { userCreate(input: $input) { id } }';
const ASSIST =
  'mutation ($id: ID!, $userId: ID!) { courseAddAssistant(courseId: $id, userId: $userId) { id } }';
const PREVIEW = 'query ($id: ID!) { courseDeletionPreview(id: $id) { games students } }';
const DELETE = 'mutation ($id: ID!) { courseDelete(id: $id) }';

async function newPerson(server, username, groupId) {
  const account = { username, password: PASSWORD };
  const { id } = await server.admin.ask(ADD, { input: { ...account, name: username, groupIds: [groupId] } });
  return { id, token: (await server.anonymous.ask(SIGN_IN, account)).token };
}

/** A course whose students have played its assistants, with every game graded. */
async function playedCourse(server) {
  const { admin } = server;
  const [{ id }, { id: group }] = [await admin.ask(CREATE), await admin.ask(GROUP)];
  const students = await server.people(STUDENTS, 'Class');
  await admin.ask(MOVE, { id, group });
  const assistants = await inParallel(ASSISTANTS, 1, (index) =>
    newPerson(server, `assistant${index}`, 'teachers'),
  );
  for (const assistant of assistants) await admin.ask(ASSIST, { id, userId: assistant.id });
  const tables = await openTables(
    server,
    students.map((student, index) => [student, assistants[index % ASSISTANTS]]),
  );
  for (let played = 0; played < GAMES; played += STUDENTS * IN_STOCK) {
    await stockUp(tables, IN_STOCK);
    await Promise.all(tables.map((table) => table.playOut()));
  }
  await cpuUntilIdle(async () => (await server.usage()).cpu);
  return id;
}

async function once() {
  const server = await startFacedown();
  try {
    const { admin } = server;
    const id = await playedCourse(server);
    const player = await server.connect((await newPerson(server, 'bystander', 'students')).token);
    const figures = {};
    const moves = await whilePlaying(player, async () => {
      Object.assign(figures, await admin.ask(PREVIEW, { id }));
      figures['answer ms'] = await milliseconds(() => admin.ask(DELETE, { id }));
      while ((await admin.ask('{ deletionsUnderWay }')) > 0) await sleep(200);
    });
    return { ...figures, ...moves };
  } finally {
    await server.remove();
  }
}

export const deletion = async ({ runs }) => ({ 'a course': await repeated(runs, once) });
