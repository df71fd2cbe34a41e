import { cpuUntilIdle } from '../measure.js';
import { inParallel } from '../statistics.js';
import { pairsFor } from '../tables.js';
import { isRunning, moveBetween, Phone } from './phone.js';

const START = 'mutation ($id: ID!) { twentyOneStart(input: { studentId: $id }) { id } }';
/** Together, about as many moves as boardgame.io makes while it warms up. */
const WARMING_GAMES = 5;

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
        for (const phone of phones) phone.pings = true;
        while (isRunning(phones)) latencies.push(await moveBetween(phones));
        for (const phone of phones) phone.pings = false;
        return latencies;
      },
    };
    await table.nextGame();
    return table;
  });
}

const playAll = async (tables, atOnce) =>
  (await inParallel(tables.length, atOnce, (index) => tables[index].playOut())).flat();
const goOn = (tables, atOnce) => inParallel(tables.length, atOnce, (index) => tables[index].nextGame());

export async function warmWithGames(tables, cpu, { tableCount }) {
  for (let game = 0; game < WARMING_GAMES; game++) {
    await playAll(tables, tableCount);
    await goOn(tables, tableCount);
  }
  await cpuUntilIdle(cpu);
}

/**
 * `tableCount` tables play flat out. As a game ends, a table that was waiting takes its place, until all have played
 * and been graded. Then all go on to their next, which is counted apart: a peer's match deals hand after hand.
 */
export async function playGames(tables, cpu, { tableCount }) {
  const [before, startedAt] = [await cpu('begin'), performance.now()];
  const latencies = await playAll(tables, tableCount);
  const ms = performance.now() - startedAt;
  const playing = (await cpu()) - before;
  const grading = await cpuUntilIdle(cpu);
  const graded = await cpu('end');
  await goOn(tables, tableCount);
  const between = (await cpu()) - graded;
  return { cpu: playing + grading, ms, latencies, between, games: tables.length };
}
