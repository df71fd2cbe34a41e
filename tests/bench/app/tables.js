import { cpuUntilIdle } from '../measure.js';
import { inParallel, quantile } from '../statistics.js';
import { pairsFor } from '../tables.js';
import { isRunning, moveBetween, Phone } from './phone.js';

const START = 'mutation ($id: ID!) { twentyOneStart(input: { studentId: $id }) { id } }';
const WARMING_GAMES = 10;
const MEASURED_GAMES = 4;

/** A student and a teacher at each table, each with the game's page open. */
export async function openAppTables(server, count, recording) {
  const pairs = await pairsFor(server, count);
  return inParallel(count, 50, async (index) => {
    const phones = await Promise.all(pairs[index].map((person) => Phone.open(server, person, recording)));
    const both = (work) => Promise.all(phones.map(work));
    const table = {
      async nextGame() {
        if (phones[0].game) await both((phone) => phone.readResult().then(phone.leave));
        const { id } = await server.post(START, { id: phones[0].person.id }, phones[1].person.token);
        await both((phone) => phone.show(id));
      },
      async move() {
        if (!isRunning(phones)) await table.nextGame();
        return moveBetween(phones);
      },
      async playOut() {
        const latencies = [];
        while (isRunning(phones)) latencies.push(await moveBetween(phones));
        return latencies;
      },
    };
    await table.nextGame();
    return table;
  });
}

/**
 * All tables play a game flat out, and the server grades them. Then all go on to the next, which is counted
 * apart, since a peer's match deals hand after hand and has no such step.
 */
export async function measureGames(tables, cpu) {
  const spent = { playing: 0, grading: 0, between: 0, ms: 0 };
  const latencies = [];
  const playAll = async () => (await Promise.all(tables.map((table) => table.playOut()))).flat();
  const goOn = () => Promise.all(tables.map((table) => table.nextGame()));
  for (let game = 0; game < WARMING_GAMES; game++) await playAll().then(goOn);
  await cpuUntilIdle(cpu);

  for (let game = 0; game < MEASURED_GAMES; game++) {
    const [before, startedAt] = [await cpu('begin'), performance.now()];
    latencies.push(...(await playAll()));
    spent.ms += performance.now() - startedAt;
    const played = await cpu();
    const grading = await cpuUntilIdle(cpu);
    const graded = await cpu('end');
    await goOn();
    spent.playing += played - before;
    spent.grading += grading;
    spent.between += (await cpu()) - graded;
  }
  return {
    'CPU µs a move': (spent.playing + spent.grading) / latencies.length,
    'moves/s': (latencies.length / spent.ms) * 1000,
    'p50 ms': quantile(latencies, 0.5),
    'p99 ms': quantile(latencies, 0.99),
    'of it grading, µs': spent.grading / latencies.length,
    'between games, µs a game': spent.between / (MEASURED_GAMES * tables.length),
  };
}
