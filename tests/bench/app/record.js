// The benchmarks send what the built app sends: this watches it in Chromium, and Phone plays it back.
import { setTimeout as sleep } from 'node:timers/promises';
import { startBrowser } from '../browser.js';
import { startFacedown } from '../facedown.js';
import { openEmptyLesson, JOIN } from '../lesson.js';

const START = 'mutation ($id: ID!) { twentyOneStart(input: { studentId: $id }) { id } }';
const STATE = 'query ($id: ID!) { game(id: $id) { status turn { id } } }';
const TAKE = 'mutation ($id: ID!) { twentyOneTakeCard(gameId: $id) { id } }';
const GAMES = '{ games(mine: true, status: RUNNING) { nodes { id } } }';
const QUIET_MS = 700;

/** Everything that a page asks of the API. `take` gives what was sent since the last time, once the page is quiet. */
function listen(page) {
  const held = new Map();
  let [sent, lastAt] = [[], performance.now()];
  const note = (operation) => ([sent, lastAt] = [[...sent, operation], performance.now()]);
  page.on('request', (request) => {
    if (request.method() === 'POST') note({ ...request.postDataJSON(), bySocket: false });
  });
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload: text }) => {
      const { id, type, payload } = JSON.parse(text);
      if (type === 'complete') held.delete(id);
      if (type !== 'subscribe') return;
      if (payload.query.startsWith('subscription')) held.set(id, payload);
      else note({ ...payload, bySocket: true });
    }),
  );
  return {
    held: () => [...held.values()],
    async take() {
      do await sleep(QUIET_MS);
      while (performance.now() - lastAt < QUIET_MS);
      return sent.splice(0);
    },
  };
}

/** Ids become "$game" and the like, for the player to fill in. */
const withBlanks = (recorded, ids) =>
  JSON.parse(
    Object.entries(ids).reduce(
      (text, [name, id]) => text.replaceAll(id, `$${name}`),
      JSON.stringify(recorded),
    ),
  );

/** A first card, a stand, and the result, while the opponent takes cards until bust. */
async function recordGame(page, path, { server, gameId, opponent, moveOn }) {
  const traffic = listen(page);
  const state = () => server.post(STATE, { id: gameId }, opponent.token);
  async function letOpponentMove() {
    while ((await state()).turn?.id === opponent.id) await server.post(TAKE, { id: gameId }, opponent.token);
  }
  async function tap(name) {
    await page.locator('button:not([aria-disabled])', { hasText: name }).first().click();
    return traffic.take();
  }

  await letOpponentMove();
  await page.goto(path);
  await page.getByTestId('table').waitFor();
  const opening = (await traffic.take()).filter(({ variables }) =>
    JSON.stringify(variables).includes(gameId),
  );
  const held = traffic.held();
  const take = await tap('Take a card');
  // An opponent with one card takes a second here, and may bust on two aces. Then there is no stand to record.
  await letOpponentMove();
  if ((await state()).status !== 'RUNNING') return null;
  const stand = await tap('Stand');
  await letOpponentMove();
  const result = await traffic.take();
  return { held, opening, moves: { take, stand }, result, leaving: (await tap(moveOn)).slice(0, 1) };
}

async function recordTable(server, browser) {
  const [[student], [teacher]] = [await server.people(1, 'Students'), await server.people(1, 'Teachers')];
  const { id: gameId } = await server.post(START, { id: student.id }, teacher.token);
  const page = await browser.open(server.port(), student.token);
  const game = await recordGame(page, `/game/${gameId}`, {
    server,
    gameId,
    opponent: teacher,
    moveOn: 'Got it',
  });
  return withBlanks(game, { game: gameId });
}

async function recordLesson(server, browser) {
  const [student, opponent] = await server.people(2, 'Students');
  const lesson = await openEmptyLesson(server);
  for (const { token } of [student, opponent]) await server.post(JOIN, { code: lesson.code }, token);
  const round = await lesson.startRound('TWENTY_ONE_IN_PAIRS', 2);
  await sleep(QUIET_MS);
  const [{ id: gameId }] = (await server.post(GAMES, {}, student.token)).nodes;

  const screens = [];
  for (const path of [`/lessons/${lesson.id}`, `/projector/${lesson.id}`]) {
    const page = await browser.open(server.port(), server.adminToken());
    const traffic = listen(page);
    await page.goto(path, { waitUntil: 'networkidle' });
    await traffic.take();
    screens.push(traffic.held());
  }
  const page = await browser.open(server.port(), student.token);
  const seat = await recordGame(page, `/lesson/${lesson.id}`, {
    server,
    gameId,
    opponent,
    moveOn: 'Next game',
  });
  return seat
    ? withBlanks({ seat, screens }, { game: gameId, lesson: lesson.id, round: round.id })
    : recordLesson(server, browser);
}

let recording;

/** What the app sends at a table of its own, in a lesson's seat, and on the desk and the projector. */
export const recordApp = () =>
  (recording ??= (async () => {
    const [server, browser] = [await startFacedown(), await startBrowser()];
    try {
      return { table: await recordTable(server, browser), ...(await recordLesson(server, browser)) };
    } finally {
      await browser.close();
      await server.remove();
    }
  })());
