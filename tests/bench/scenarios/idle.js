import { setTimeout as sleep } from 'node:timers/promises';
import { startFacedown } from '../facedown.js';
import { openLesson } from '../lesson.js';
import { cpuUntilIdle } from '../measure.js';
import { durablePostgres } from '../postgres.js';
import { inParallel, repeated } from '../statistics.js';

const PLAYERS = 400;
const WINDOW_MS = 20_000;

const TASKS = 'subscription { myTasks { kind game { id version } } }';
const START = 'mutation ($id: ID!) { twentyOneStart(input: { studentId: $id, turnSeconds: 60 }) { id } }';
const ROUND = `mutation ($id: ID!) {
  roundStart(input: { lessonId: $id, format: TWENTY_ONE_IN_PAIRS, gamesEach: 20, turnSeconds: 60 }) { id } }`;
const MONITOR = 'subscription ($id: ID!) { lesson(id: $id) { monitor { playing finished } } }';
const ACKNOWLEDGE = 'mutation ($id: ID!) { gameAcknowledge(gameId: $id) { id } }';
const onGame = (move) => `mutation ($id: ID!) { twentyOne${move}(gameId: $id) { id } }`;

/** Works from inboxes, thinking about each move for `paceMs` on average, until it is told to stop. */
function player(paceMs) {
  const seen = new WeakMap();
  const state = { moves: 0, playing: true };
  async function answer(socket, { kind, game: { id, version } }, onResult) {
    if (kind !== 'MOVE') return socket.ask(ACKNOWLEDGE, { id }).then(onResult);
    await sleep(paceMs * 2 * Math.random());
    if (!state.playing) return;
    await socket.ask(onGame(version <= 4 ? 'TakeCard' : 'Stand'), { id }).catch(() => {});
    state.moves++;
  }
  function onTasks(socket, tasks, onResult) {
    const known = seen.get(socket) ?? [];
    const keys = tasks.map(({ game }) => `${game.id}:${game.version}`);
    seen.set(socket, keys);
    for (const [index, task] of tasks.entries())
      if (!known.includes(keys[index])) void answer(socket, task, onResult);
  }
  return { state, onTasks };
}

/** Each returns what sets the play going. */
const LOADS = {
  async games(server, { onTasks }) {
    const students = await server.people(PLAYERS / 2, 'Students');
    const teachers = await server.people(PLAYERS / 2, 'Teachers');
    const starts = await inParallel(students.length, 20, async (index) => {
      const [student, teacher] = await Promise.all(
        [students, teachers].map((people) => server.connect(people[index].token)),
      );
      const start = () => teacher.ask(START, { id: students[index].id });
      student.subscribe(TASKS, {}, (tasks) => onTasks(student, tasks), console.error);
      teacher.subscribe(TASKS, {}, (tasks) => onTasks(teacher, tasks, start), console.error);
      return start;
    });
    return () => Promise.all(starts.map((start) => start()));
  },
  async lesson(server, { onTasks }) {
    const { id } = await openLesson(server, PLAYERS, onTasks);
    server.admin.subscribe(MONITOR, { id }, () => {}, console.error);
    return () => server.admin.ask(ROUND, { id });
  },
};

/** Both processes' CPU from the first start until the last game has been graded. */
async function once(load, paceMs) {
  const postgres = await durablePostgres();
  const servers = [];
  try {
    for (let count = 0; count < 2; count++) servers.push(await startFacedown(postgres.url));
    const [busy] = servers;
    const players = player(paceMs);
    const begin = await load(busy, players);
    const cpu = () => Promise.all(servers.map(async (server) => (await server.usage()).cpu));
    await cpuUntilIdle(async () => (await cpu())[1]);

    const before = await cpu();
    await begin();
    await sleep(WINDOW_MS);
    players.state.playing = false;
    await cpuUntilIdle(async () => (await busy.usage()).cpu);
    const [busyMs, idleMs] = (await cpu()).map((after, index) => (after - before[index]) / 1000);
    return {
      moves: players.state.moves,
      'busy CPU ms': busyMs,
      'idle CPU ms': idleMs,
      share: idleMs / busyMs,
    };
  } finally {
    for (const server of servers) await server.remove();
    await postgres.remove();
  }
}

export const idle = async ({ runs }) => ({
  'games, flat out': await repeated(runs, () => once(LOADS.games, 0)),
  'games, a move every 2 s': await repeated(runs, () => once(LOADS.games, 2000)),
  'a lesson, a move every 2 s': await repeated(runs, () => once(LOADS.lesson, 2000)),
});
