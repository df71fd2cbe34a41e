import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { button, HOST, inDialog, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { startTcpProxy } from '../support/machine/tcp-proxy.ts';
import { READ, STAND, START, TAKE } from '../support/actors/twenty-one.ts';
import { holds, shows } from './table.ts';

const server = useServer();
const browser = useBrowser(server);
const OFFLINE = 'No connection. Reconnecting…';

async function newGame(input = {}) {
  const [teacher, student] = [
    await server.person('TEACHER', { name: 'Tom' }),
    await server.person('STUDENT', { name: 'Ada' }),
  ];
  const { id } = await teacher.get(START, { input: { studentId: student.id, ...input } });
  const cards = async () => (await student.get(READ, { id })).seats[0].cards;
  return { teacher, student, id, cards };
}

/** A game in which the teacher has stood, so that nothing but the app stands between a tap and a second card. */
async function playingAlone() {
  const game = await newGame();
  await game.student.get(TAKE, { id: game.id });
  await game.teacher.get(STAND, { id: game.id });
  // Two aces would bust, and end the game.
  return (await game.cards())[0] === 11 ? playingAlone() : game;
}

/** Opens the table behind a relay. `onMove` gets each move that the page puts on its socket, in place of the server. */
async function openRelayed(student, onMove) {
  const relay = { isDown: false, cut: () => {} };
  const before = (tab) =>
    tab.routeWebSocket('/graphql', (socket) => {
      if (relay.isDown) return socket.close({ code: 4500 });
      const upstream = socket.connectToServer();
      relay.cut = () => socket.close({ code: 4500 });
      socket.onMessage((text) => {
        const { payload } = JSON.parse(text);
        return payload?.operationName === 'TakeCard' ? onMove(payload, relay) : upstream.send(text);
      });
    });
  const page = await browser.open(student, '/', { before });
  const posted = [];
  page.on('request', (request) => {
    if (request.postData()?.includes('mutation TakeCard')) posted.push(request.postDataJSON().variables);
  });
  await shows(page, 'Your turn');
  return { page, relay, posted };
}

const movesAreBack = (page) => page.locator('button:not([aria-disabled])', { hasText: 'Stand' }).waitFor();

test('a double tap draws one card, even when the answer comes between the taps', async () => {
  const { student, cards } = await playingAlone();
  const page = await browser.open(student);
  await shows(page, 'Your turn');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);

  await button(page, 'Take a card').dispatchEvent('click');
  await expect.poll(cards).toHaveLength(2);
  await holds(page, 'Ada', (await cards()).join(', '));
  await button(page, 'Take a card').dispatchEvent('click');
  await page.clock.resume();
  await movesAreBack(page);
  expect(await cards()).toHaveLength(2);
});

test('a move whose answer is lost with the socket is resent by HTTP, and draws one card', async () => {
  const { student, cards } = await playingAlone();
  const sent = [];
  const { page, posted } = await openRelayed(student, async ({ query, variables }, relay) => {
    sent.push(variables);
    relay.isDown = true;
    relay.cut();
    await student.ask(query, variables);
  });

  await button(page, 'Take a card').click();
  await expect.poll(() => posted).toHaveLength(1);
  await movesAreBack(page);
  expect(posted).toEqual(sent);
  expect(await cards()).toHaveLength(2);
  await holds(page, 'Ada', (await cards()).join(', '));
  expect(await page.getByTestId('toast').count()).toBe(0);
});

test('a move goes through while the socket is down, and its late answer does not take the table back', async () => {
  const { teacher, student, id, cards } = await newGame();
  const { page, relay, posted } = await openRelayed(student, () => {});
  relay.isDown = true;
  relay.cut();
  await sees(page, OFFLINE);
  await page.route('/graphql', async (route) => {
    const { operationName, query, variables } = route.request().postDataJSON();
    if (operationName !== 'GameNow') return route.continue();
    const data = { game: await student.get(query, variables) };
    await teacher.get(TAKE, { id });
    relay.isDown = false;
    await holds(page, 'Tom', '1 card face down');
    return route.fulfill({ json: { data } });
  });

  const answered = page.waitForResponse((response) => response.request().postData()?.includes('GameNow'));
  await button(page, 'Take a card').click();
  await answered;
  // The moves are held until the answer has been dealt with, and the answer says that it is Tom's turn.
  await movesAreBack(page);
  await shows(page, 'Your turn');
  await holds(page, 'Tom', '1 card face down');
  expect([posted.length, (await cards()).length]).toEqual([1, 1]);
});

test('pages say that the server is away, and carry on without a reload when it is back', async () => {
  const { teacher, student, cards } = await newGame();
  const [table, desk] = [await browser.open(student), await browser.open(teacher)];
  await shows(table, 'Your turn');
  await sees(desk, 'Ada to move');
  let loads = 0;
  for (const page of [table, desk]) page.on('load', () => loads++);

  await server.restart(() => Promise.all([sees(table, OFFLINE), sees(desk, OFFLINE)]));
  await table.getByText(OFFLINE).waitFor({ state: 'detached' });
  await button(table, 'Take a card').click();
  await sees(desk, 'Your turn');
  await holds(table, 'Ada', String(await cards()));
  expect(loads).toBe(0);
});

test('a part of a page that cannot be fetched says so, and comes when asked for again', async () => {
  const student = await server.person('STUDENT');
  const page = await browser.open(student, '/account');
  await page.waitForLoadState('networkidle');
  await page.route('**/_app/**', (route) => route.abort());
  const teacher = await server.person('TEACHER');
  await teacher.get(START, { input: { studentId: student.id, turnSeconds: 600 } });
  await button(page, 'Try again').waitFor();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await page.getByRole('timer').waitFor();
});

test('a phone whose socket died without closing finds out by itself, and catches up', async () => {
  const { teacher, student, id } = await newGame();
  await student.get(TAKE, { id });
  const network = await startTcpProxy(server.url);
  onTestFinished(network.close);
  const page = await browser.open(student, '/', { url: network.url, before: (tab) => tab.clock.install() });
  await shows(page, 'Tom to move');

  network.silence();
  await teacher.get(TAKE, { id });
  await page.clock.runFor(4500);
  await shows(page, 'Your turn');

  network.down();
  await sees(page, OFFLINE);
  await student.get(STAND, { id });
  network.up();
  await shows(page, 'Tom to move');
  await page.getByText(OFFLINE).waitFor({ state: 'detached' });
});

test('a page on another port of the same host gets nothing from the cookie', async () => {
  const { student } = await newGame();
  const other = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end('<body>'),
  );
  await once(other.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void other.close());
  const page = await browser.open(student);
  await shows(page, 'Your turn');
  const api = new URL('/graphql', page.url()).href;

  const askWho = (tab) =>
    tab.evaluate(
      (url) =>
        new Promise((resolve) => {
          const socket = new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws');
          socket.addEventListener('open', () => socket.send('{"type":"connection_init"}'));
          socket.addEventListener('close', () => resolve('closed'));
          socket.addEventListener('message', ({ data }) =>
            data.includes('connection_ack')
              ? socket.send('{"id":"1","type":"subscribe","payload":{"query":"{ me { name } }"}}')
              : resolve(data),
          );
        }),
      api,
    );
  const stranger = await page.context().newPage();
  await stranger.goto(`http://${HOST}:${other.address().port}`);
  expect(await askWho(page)).toContain('Ada');
  expect(await askWho(stranger)).not.toContain('Ada');

  await stranger.setContent(
    `<form method="post" action="${api}"><button name="query" value="mutation { signOut }">Go`,
  );
  await Promise.all([stranger.waitForResponse(api), stranger.getByRole('button').click()]);
  expect(await student.get('{ me { name } }')).toEqual({ name: 'Ada' });
});

test('the countdown is right on a phone whose clock is wrong, and the server moves when it ends', async () => {
  const { teacher, student, id } = await newGame({ turnSeconds: 60 });
  const page = await browser.open(student, '/', {
    before: (tab) => tab.clock.setSystemTime(Date.now() - 5 * 3_600_000),
  });
  await shows(page, 'Your turn');
  expect(await page.getByRole('timer').innerText()).toMatch(/^\s*(1:00|0:[1-5]\d)$/);

  await server.clock.advance(60_000);
  await shows(page, 'Tom to move');
  await sees(page, 'Ada ran out of time');

  const desk = await browser.open(teacher, `/game/${id}`);
  await button(desk, 'Call off').click();
  await inDialog(desk, 'Call off').click();
  await shows(page, 'No winner');
  await sees(page, 'The game was called off.');
  await button(page, 'Moves and replay').click();
  await button(page, /Ada stands.*Time ran out/).waitFor();
});
