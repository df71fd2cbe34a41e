import { fork } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { startFacedown } from '../../facedown.js';
import { inParallel, median, milliseconds } from '../../statistics.js';
import { openTables, pairsFor } from '../../tables.js';
import { SHAPES } from './shapes.js';

const SHAPE_MS = 2000;
/** For what a shape has left under way to end, so that it is not put down to the next. */
const SETTLE_MS = 400;
const BETWEEN_MOVES_MS = 20;
const LONG_GAME_STEPS = 600;
const MANY_GUESTS = 300;

const GREED = 'mutation ($ids: [ID!]!) { greedStart(input: { playerIds: $ids }) { id turn { id } } }';
const SOLO = 'mutation { greedStartOnDevice(input: { names: ["Ann"] }) { id turn { id } } }';
const THROW = 'mutation ($id: ID!) { greedThrow(gameId: $id) { id version turn { id } } }';
const CALL_OFF = 'mutation ($id: ID!) { gameCallOff(gameId: $id) { id } }';
const INBOX =
  'subscription { myTasks { id kind since game { id version status players { id name } startedBy { name } } } }';

/** Students who have played ten long games together, never banking. */
async function veteransOf(server, count) {
  const people = await server.people(count, 'Students');
  const sockets = new Map(
    await Promise.all(people.map(async ({ id, token }) => [id, await server.connect(token)])),
  );
  const play = async () => {
    let game = await server.admin.ask(GREED, { ids: [...sockets.keys()] });
    for (let step = 1; game.turn && step < LONG_GAME_STEPS; step++)
      game = await sockets.get(game.turn.id).ask(THROW, { id: game.id });
    if (game.turn) await server.admin.ask(CALL_OFF, { id: game.id });
    // Now and then a lucky turn wins outright.
    if (game.version < LONG_GAME_STEPS / 4) await play();
  };
  await inParallel(10, 10, play);
  return people;
}

async function guestOf(server, count = 1) {
  const { id, code } = await server.admin.ask(
    'mutation { lessonOpen(input: { title: "Class", allowGuests: true }) { id code } }',
  );
  const join = (n) => `mutation { lessonJoin(code: "${code}", name: "Guest ${n}") { token } }`;
  const tokens = await inParallel(count, 8, async (n) => (await server.anonymous.ask(join(n))).token);
  const [token] = tokens;
  const round = await server.admin.ask(
    `mutation { roundStart(input: { lessonId: "${id}", format: TWENTY_ONE_AGAINST_TEACHER }) { id } }`,
  );
  const socket = await server.connect(token);
  const gameId = await new Promise((resolve, reject) =>
    socket.subscribe(INBOX, {}, ([task]) => task && resolve(task.game.id), reject),
  );
  return { token, tokens, gameId, roundId: round.id };
}

/** Everyone but the visitor and the guest is in one class, whose other members watch their inboxes. */
async function classOf(server, count) {
  const students = await server.people(count + 3, 'Students');
  const group = await server.admin.ask('mutation { groupCreate(name: "7b") { id } }');
  for (const { id } of students)
    await server.admin.ask(`mutation { groupAddMember(groupId: "${group.id}", userId: "${id}") { id } }`);
  const invitees = students.splice(0, 3);
  const inboxes = { bytes: 0 };
  for (const { token } of invitees)
    (await server.connect(token)).subscribe(
      INBOX,
      {},
      (tasks) => (inboxes.bytes += JSON.stringify(tasks).length),
      console.error,
    );
  return { students, invitees, inboxes };
}

/** Moves in a game of one by POST. With `agent: false`, each move opens a connection, as a phone that has slept does. */
function movingByPost(server, { token }, options) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  const to = {
    host: '127.0.0.1',
    port: server.port(),
    path: '/graphql',
    method: 'POST',
    headers,
    ...options,
  };
  let game = null;
  return async () => {
    const operation = game?.turn ? { query: THROW, variables: { id: game.id } } : { query: SOLO };
    const [response] = await once(request(to).end(JSON.stringify(operation)), 'response');
    const { data, errors } = await json(response);
    if (errors) throw new Error(JSON.stringify(errors));
    [game] = Object.values(data);
  };
}

async function waitsUntil(end, move) {
  const waits = [];
  while (performance.now() < end) {
    waits.push(await move());
    await sleep(BETWEEN_MOVES_MS);
  }
  return waits;
}

/** While one person sends each shape in turn, three classmates move: over a socket, by POST, and by POST on new connections. */
export async function fairness({ only }) {
  const server = await startFacedown('', {
    FACEDOWN_RATE_LIMITS: 'on',
    NODE_OPTIONS: '--max-old-space-size=512',
  });
  try {
    const shapes = Object.entries(SHAPES).filter(([name]) => new RegExp(only).test(name));
    const veterans = shapes.some(([, { who }]) => who === 'veteran') ? await veteransOf(server, 4) : [];
    const { students, invitees, inboxes } = await classOf(server, shapes.length + 2);
    const byPost = movingByPost(server, students.pop());
    const byNewConnection = movingByPost(server, students.pop(), { agent: false });
    const [table] = await openTables(server, await pairsFor(server, 1));
    table.restocks = true;
    // The first use of a game's solver is not what is measured.
    if (veterans[0]) await server.post('{ me { record { games } } }', {}, veterans[0].token);
    const senders = {
      student: () => students.pop(),
      veteran: () => veterans.pop(),
      visitor: () => ({}),
      guest: () => guestOf(server),
      guests: () => guestOf(server, MANY_GUESTS),
      async dealer() {
        const student = students.pop();
        await server.admin.ask(
          `mutation { groupAddMember(groupId: "department-head", userId: "${student.id}") { id } }`,
        );
        return student;
      },
    };

    const rows = {};
    for (const [shape, { who = 'student' }] of shapes) {
      const sender = await senders[who]();
      const child = fork(new URL('sender.js', import.meta.url));
      const exited = once(child, 'exit');
      const playerIds = [sender, ...invitees].map((person) => person.id);
      child.send({ ...sender, shape, playerIds, port: server.port(), adminToken: server.adminToken() });
      await byPost();
      inboxes.bytes = 0;
      const end = performance.now() + SHAPE_MS;
      const [connecting, ...waits] = await Promise.all([
        waitsUntil(end, () => milliseconds(byNewConnection)),
        waitsUntil(end, () => table.move()),
        waitsUntil(end, () => milliseconds(byPost)),
      ]).finally(() => child.kill());
      const { heapUsed } = await server.usage();
      await exited;
      await sleep(SETTLE_MS);
      rows[shape] = {
        'worst ms': Math.max(...waits.flat()),
        'median ms': median(waits.flat()),
        'connecting, worst ms': Math.max(...connecting),
        'heap MB': heapUsed / 1e6,
        'inbox MB': inboxes.bytes / 1e6,
      };
    }
    return rows;
  } finally {
    await server.remove();
  }
}
