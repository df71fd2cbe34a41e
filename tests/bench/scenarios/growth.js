import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startFacedown } from '../facedown.js';
import { openLesson } from '../lesson.js';
import { cpuUntilIdle } from '../measure.js';
import { inParallel, median, milliseconds, repeated } from '../statistics.js';
import { openTables, pairsFor, stockUp } from '../tables.js';
import { warmStart } from './start.js';

const SIZES = [10_000, 100_000];
const TABLES = 200;
const SAMPLES = 100;

const LIST = '{ games(first: 20) { nodes { id status winner { name } } } }';
const INBOX = '{ myTasks { kind game { id } } }';
const DEBRIEF = `query ($id: ID!) { debrief(roundId: $id) {
  games decisions decisionQuality choices { __typename } seats { __typename } students { nodes { __typename } } } }`;
const STAND = 'mutation ($id: ID!) { twentyOneStand(gameId: $id) { id } }';
const TAKE = 'mutation ($id: ID!) { twentyOneTakeCard(gameId: $id) { id } }';

const megabytesIn = (directory) =>
  readdirSync(directory, { recursive: true }).reduce(
    (sum, file) => sum + statSync(join(directory, file)).size,
    0,
  ) / 1e6;

const typical = async (count, work) =>
  median(await inParallel(count, 1, (index) => milliseconds(() => work(index))));

/** A played-out round of 120 guests in pairs, who each take two cards and stand. */
async function playRound(server) {
  const finished = new Set();
  const moves = new Map();
  const lesson = await openLesson(server, 120, (socket, [task]) => {
    if (task?.kind === 'ACKNOWLEDGE_RESULT') finished.add(socket);
    if (task?.kind !== 'MOVE') return;
    moves.set(socket, (moves.get(socket) ?? 0) + 1);
    void socket.ask(moves.get(socket) % 3 === 0 ? STAND : TAKE, { id: task.game.id });
  });
  const { id } = await lesson.startRound('TWENTY_ONE_IN_PAIRS');
  while (finished.size < 120) await sleep(100);
  return id;
}

async function fill(server, pairs, games) {
  const tables = await openTables(server, pairs);
  for (let played = 0; played < games; played += TABLES * 10) {
    await stockUp(tables, 10);
    await Promise.all(tables.map((table) => table.playOut()));
  }
  await Promise.all(
    tables.flatMap(({ players }) =>
      players.map(({ socket }) => socket.ask('mutation { gameAcknowledgeAll }')),
    ),
  );
  await cpuUntilIdle(async () => (await server.usage()).cpu);
}

/** After a restart, so that nothing is answered from a cache that the filling warmed. */
async function timings(server, pairs, roundId) {
  const { ms: start } = await warmStart(server);
  const tables = await openTables(server, pairs.slice(0, SAMPLES));
  const student = (index) => tables[index].players[0].socket;
  const figures = {
    'start ms': start,
    'inbox ms': await typical(SAMPLES, (index) => student(index).ask(INBOX)),
    "student's list ms": await typical(SAMPLES, (index) => student(index).ask(LIST)),
    "admin's list ms": await typical(SAMPLES, () => server.admin.ask(LIST)),
    // The server keeps a debrief once it is worked out, so only the first reads the database.
    'first debrief ms': await typical(1, () => server.admin.ask(DEBRIEF, { id: roundId })),
    'debrief ms': await typical(10, () => server.admin.ask(DEBRIEF, { id: roundId })),
  };
  await stockUp(tables, 1);
  return { ...figures, 'move ms': await typical(SAMPLES, (index) => tables[index].move()) };
}

export async function growth({ runs }) {
  const server = await startFacedown();
  try {
    const pairs = await pairsFor(server, TABLES);
    const roundId = await playRound(server);
    const rows = {};
    for (const [index, size] of SIZES.entries()) {
      await fill(server, pairs, size - (SIZES[index - 1] ?? 0));
      rows[`${size} games`] = {
        ...(await repeated(runs, () => timings(server, pairs, roundId))),
        'MB on disk': megabytesIn(server.dataDir),
      };
    }
    return rows;
  } finally {
    await server.remove();
  }
}
