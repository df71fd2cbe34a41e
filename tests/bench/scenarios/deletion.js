import { setTimeout as sleep } from 'node:timers/promises';
import { whilePlaying } from '../bystander.js';
import { startFacedown } from '../facedown.js';
import { cpuUntilIdle } from '../measure.js';
import { inParallel, milliseconds, repeated } from '../statistics.js';

const STUDENTS = 200;
const LESSONS = 10;
const GAMES = 10_000;
const GAMES_EACH = GAMES / LESSONS / (STUDENTS / 2);

const CREATE = 'mutation { courseCreate(title: "Benchmark") { id } }';
const GROUP = 'mutation { groupCreate(name: "Class", role: STUDENT) { id } }';
const MOVE =
  'mutation ($id: ID!, $group: ID!) { groupsMoveToCourse(courseId: $id, groupIds: [$group]) { games } }';
const OPEN = 'mutation { lessonOpen(input: { title: "Benchmark" }) { id code } }';
const JOIN = 'mutation ($code: String!) { lessonJoin(code: $code) { lesson { id } } }';
const START = `mutation ($id: ID!) {
  roundStart(input: { lessonId: $id, format: TWENTY_ONE_IN_PAIRS, gamesEach: ${GAMES_EACH} }) { id } }`;
const WATCH = 'subscription ($id: ID!) { lesson(id: $id) { latestRound { state } } }';
const TASKS = 'subscription { myTasks { kind game { id version } } }';
const TAKE = 'mutation ($id: ID!) { twentyOneTakeCard(gameId: $id) { id } }';
const STAND = 'mutation ($id: ID!) { twentyOneStand(gameId: $id) { id } }';
const READ = 'mutation ($id: ID!) { gameAcknowledge(gameId: $id) { id } }';
const EXPORT = 'query ($id: ID!) { courseExport(courseId: $id) }';
const DELETE = 'mutation ($id: ID!) { courseDelete(id: $id) }';
const GOING = '{ deletionsUnderWay }';

/** Plays from the inbox: a card, another, and then a stand. */
async function seat(server, { token }) {
  const socket = await server.connect(token);
  const done = new Set();
  let moves = 0;
  const onTasks = (tasks) => {
    for (const { kind, game } of tasks) {
      const key = `${kind} ${game.id} ${game.version}`;
      if (done.has(key)) continue;
      done.add(key);
      void socket.ask(kind === 'MOVE' ? (++moves % 3 === 0 ? STAND : TAKE) : READ, { id: game.id });
    }
  };
  socket.subscribe(TASKS, {}, onTasks, () => {});
  return socket;
}

async function playLesson({ admin }, sockets) {
  const { id, code } = await admin.ask(OPEN);
  await inParallel(STUDENTS, 50, (index) => sockets[index].ask(JOIN, { code }));
  await admin.ask(START, { id });
  await new Promise((resolve, reject) =>
    admin.subscribe(WATCH, { id }, ({ latestRound }) => latestRound.state === 'ENDED' && resolve(), reject),
  );
}

async function once() {
  const server = await startFacedown();
  try {
    const { admin } = server;
    const idle = () => cpuUntilIdle(async () => (await server.usage()).cpu);
    const { id: group } = await admin.ask(GROUP);
    const { id } = await admin.ask(CREATE);
    const sockets = await Promise.all(
      (await server.people(STUDENTS, 'Class')).map((one) => seat(server, one)),
    );
    await inParallel(LESSONS, 1, () => playLesson(server, sockets));
    await idle();
    const player = await server.connect((await server.people(1, 'Students'))[0].token);
    const figures = {};
    const slowest = async (work) => (await whilePlaying(player, work))['slowest move ms'];
    figures['moving: slowest move ms'] = await slowest(
      async () => (figures.games = (await admin.ask(MOVE, { id, group })).games),
    );
    figures['export: slowest move ms'] = await slowest(
      async () => (figures['export ms'] = await milliseconds(() => server.post(EXPORT, { id }))),
    );
    const deleting = await whilePlaying(player, async () => {
      figures['answer ms'] = await milliseconds(() => admin.ask(DELETE, { id }));
      while ((await admin.ask(GOING)) > 0) await sleep(200);
    });
    return { ...figures, ...deleting };
  } finally {
    await server.remove();
  }
}

export const deletion = async ({ runs }) => ({ [`a course of ${GAMES} games`]: await repeated(runs, once) });
