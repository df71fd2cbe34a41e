import { setTimeout as sleep } from 'node:timers/promises';
import { filledIn, isRunning, moveBetween, Phone } from '../app/phone.js';
import { recordApp } from '../app/record.js';
import { AS_INSTALLED, startFacedown } from '../facedown.js';
import { JOIN, openEmptyLesson } from '../lesson.js';
import { inParallel, quantile, repeated } from '../statistics.js';

const STUDENTS = Number(process.env.BENCH_STUDENTS ?? 3000);
const PACE_MS = 2000;
/** How long the app shows a result before it goes on. */
const READING_MS = 5000;
const WARM_MS = 20_000;
/** Long enough for a full collection or two, which make the slowest moves. */
const WINDOW_MS = 60_000;

const nextGameOf = (phone) =>
  new Promise((resolve) => {
    phone.onPlace = ({ gameId }) => gameId && gameId !== phone.game?.id && resolve(gameId);
    phone.onPlace(phone.place);
  });

async function playOn(pair, onMove) {
  const both = (work) => Promise.all(pair.map(work));
  // Tables that began together would all end their first game together.
  await sleep(Math.random() * WARM_MS * 0.75);
  for (;;) {
    await both(async (phone) => phone.show(await nextGameOf(phone)));
    while (isRunning(pair)) {
      const [latency] = await Promise.all([moveBetween(pair), sleep(PACE_MS)]);
      onMove(latency);
    }
    await Promise.all([both((phone) => phone.readResult()), sleep(READING_MS - PACE_MS)]);
    await both((phone) => phone.leave());
  }
}

async function once(recording) {
  const server = await startFacedown('', AS_INSTALLED);
  try {
    const students = await server.people(STUDENTS, 'Students');
    const lesson = await openEmptyLesson(server);
    const phones = await inParallel(STUDENTS, 50, async (index) => {
      await server.post(JOIN, { code: lesson.code }, students[index].token);
      return Phone.open(server, students[index], recording.seat, { lesson: lesson.id });
    });
    const round = await lesson.startRound('TWENTY_ONE_IN_PAIRS', 20);
    const failures = [];
    for (const held of recording.screens) {
      const socket = await server.connect(server.adminToken());
      for (const { query, variables } of held)
        socket.subscribe(
          query,
          filledIn(variables, { lesson: lesson.id, round: round.id }),
          () => {},
          (error) => failures.push(error),
        );
    }

    const pairs = new Map();
    for (const phone of phones) {
      const gameId = await nextGameOf(phone);
      pairs.set(gameId, [...(pairs.get(gameId) ?? []), phone]);
    }
    let latencies = [];
    for (const pair of pairs.values())
      playOn(pair, (latency) => latencies.push(latency)).catch((error) => failures.push(error));
    await sleep(WARM_MS);
    const before = await server.usage('begin');
    latencies = [];
    await sleep(WINDOW_MS);
    const after = await server.usage('end');
    if (failures.length > 0) throw failures[0];
    return {
      'moves/s': latencies.length / (WINDOW_MS / 1000),
      'p50 ms': quantile(latencies, 0.5),
      'p99 ms': quantile(latencies, 0.99),
      'CPU, % of a core': (after.cpu - before.cpu) / (WINDOW_MS * 10),
      'peak RSS, MB': after.peakRss / 1e6,
    };
  } finally {
    await server.remove();
  }
}

export async function lesson({ runs }) {
  const recording = await recordApp();
  return { [`${STUDENTS} students in pairs`]: await repeated(runs, () => once(recording)) };
}
