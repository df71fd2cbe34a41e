import { cpuUntilIdle } from '../measure.js';
import { inParallel } from '../statistics.js';
import { pairsFor } from '../tables.js';
import { isRunning, moveBetween, Phone } from './phone.js';

const START = 'mutation ($id: ID!) { twentyOneStart(input: { studentId: $id }) { id } }';
/** About as many moves as boardgame.io makes while it warms up. */
const WARMING_GAMES = 20;

/** A student and a teacher at each table, each with the game's page open. */
export async function openAppTables(server, count, recording) {
  const pairs = await pairsFor(server, count);
  return inParallel(count, 50, async (index) => {
    const phones = await Promise.all(pairs[index].map((person) => Phone.open(server, person, recording)));
    const both = (work) => Promise.all(phones.map(work));
    const table = {
      phones,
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

const playAll = async (tables) => (await Promise.all(tables.map((table) => table.playOut()))).flat();
const goOn = (tables) => Promise.all(tables.map((table) => table.nextGame()));

/** The wait is several times as long as the game, so its pings are no cost of the moves. */
async function cpuOfGrading(tables, cpu) {
  const phones = tables.flatMap((table) => table.phones);
  for (const phone of phones) phone.pings = false;
  const grading = await cpuUntilIdle(cpu);
  for (const phone of phones) phone.pings = true;
  return grading;
}

export async function warmWithGames(tables, cpu) {
  for (let game = 0; game < WARMING_GAMES; game++) await playAll(tables).then(() => goOn(tables));
  await cpuUntilIdle(cpu);
}

/**
 * All tables play a game flat out, and the server grades them. Then all go on to the next, which is counted
 * apart, since a peer's match deals hand after hand and has no such step.
 */
export async function playGames(tables, cpu) {
  const [before, startedAt] = [await cpu('begin'), performance.now()];
  const latencies = await playAll(tables);
  const ms = performance.now() - startedAt;
  const playing = (await cpu()) - before;
  const grading = await cpuOfGrading(tables, cpu);
  const graded = await cpu('end');
  await goOn(tables);
  const between = (await cpu()) - graded;
  return { cpu: playing + grading, ms, latencies, grading, between, games: tables.length };
}
