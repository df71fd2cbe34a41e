import { policy } from './peers/rules.js';
import { inParallel } from './statistics.js';

const START = 'mutation ($studentId: ID!) { twentyOneStart(input: { studentId: $studentId }) { id } }';
const WATCH = `subscription ($id: ID!) { game(id: $id) {
  version status turn { id } winner { id }
  ... on TwentyOneGame { seats { player { id } score cards cardCount standing } } } }`;
const MOVES = {
  take: 'mutation ($id: ID!, $version: Int) { twentyOneTakeCard(gameId: $id, version: $version) { version } }',
  stand: 'mutation ($id: ID!, $version: Int) { twentyOneStand(gameId: $id, version: $version) { version } }',
};

const crash = (error) => {
  throw error;
};

/** One game with both players subscribed. `move` gives the time that the opponent's copy took, once both hold it. */
async function openGame(players) {
  const { id } = await players[1].socket.ask(START, { studentId: players[0].id });
  const states = [];
  const arrived = [];
  let bothHold;
  const joined = new Promise((resolve) => (bothHold = resolve));
  const stops = players.map(({ socket }, seat) =>
    socket.subscribe(
      WATCH,
      { id },
      (state) => {
        if (state.version === states[seat]?.version) return;
        states[seat] = state;
        arrived[seat] = performance.now();
        if (state.status !== 'RUNNING') stops[seat]();
        if (states[1 - seat]?.version === state.version) bothHold();
      },
      crash,
    ),
  );
  await joined;
  return {
    ended: () => states[0].status !== 'RUNNING',
    move: () =>
      new Promise((resolve, reject) => {
        const seat = states[0].turn.id === players[0].id ? 0 : 1;
        const { version, seats } = states[seat];
        const sent = performance.now();
        bothHold = () => resolve(arrived[1 - seat] - sent);
        players[seat].socket.ask(MOVES[policy(seats[seat].score)], { id, version }).catch(reject);
      }),
  };
}

/** A student and a teacher for each table, signed in but not yet connected. */
export async function pairsFor(server, count) {
  const [students, teachers] = [
    await server.people(count, 'Students'),
    await server.people(count, 'Teachers'),
  ];
  return students.map((student, index) => [student, teachers[index]]);
}

/** Connects each pair, on a socket each. A table plays the games in its stock, one after another. */
export function openTables(server, pairs) {
  return inParallel(pairs.length, 50, async (index) => {
    const players = await Promise.all(
      pairs[index].map(async ({ id, token }) => ({ id, socket: await server.connect(token) })),
    );
    const stock = [];
    const table = {
      players,
      /** Whether a table that runs out of games starts one, as opposed to failing the run. */
      restocks: false,
      moves: 0,
      async stockUp(games) {
        while (stock.length < games) stock.push(await openGame(players));
      },
      async move() {
        if (stock.length === 0 && !table.restocks) throw new Error('A table ran out of games: stock more.');
        await table.stockUp(1);
        const latency = await stock[0].move();
        table.moves++;
        if (stock[0].ended()) stock.shift();
        return latency;
      },
      async playOut() {
        while (stock.length > 0) await table.move();
      },
    };
    return table;
  });
}

export const stockUp = (tables, games) =>
  inParallel(tables.length, 200, (index) => tables[index].stockUp(games));
