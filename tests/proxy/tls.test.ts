import { once } from 'node:events';
import { request } from 'node:https';
import { json } from 'node:stream/consumers';
import { createClient } from 'graphql-ws';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { freePort } from '../support/machine/programs.ts';
import { ADMIN_PASSWORD, startTestServer } from '../support/server.ts';
import { START, TAKE, WATCH } from '../support/actors/twenty-one.ts';
import { startNginx } from './nginx.ts';

const SIGN_IN = 'mutation ($password: String!) { signIn(username: "admin", password: $password) { token } }';
let origin, server, nginx;

async function send(path, { body, headers, ...options } = {}) {
  const outgoing = request(origin + path, {
    ca: nginx.ca,
    agent: false,
    method: body ? 'POST' : 'GET',
    headers: { origin, 'content-type': 'application/json', ...headers },
    ...options,
  });
  return (await once(outgoing.end(JSON.stringify(body)), 'response'))[0];
}

const signIn = (password, options) =>
  send('/graphql', { body: { query: SIGN_IN, variables: { password } }, ...options });
const sessionCookie = async () =>
  (await signIn(ADMIN_PASSWORD)).headers['set-cookie'].find((cookie) =>
    cookie.startsWith('facedown_session'),
  );
const asBrowser = async () => ({ cookie: (await sessionCookie()).split(';')[0] });

function openSocket(headers) {
  class Secure extends WebSocket {
    constructor(url, protocols) {
      super(url, protocols, { ca: nginx.ca, headers });
    }
  }
  const client = createClient({ url: `${origin.replace('https', 'wss')}/graphql`, webSocketImpl: Secure });
  onTestFinished(() => client.dispose());
  return client;
}

async function startGame() {
  const student = await server.person('STUDENT');
  const { id } = await server.admin.get(START, { input: { studentId: student.id } });
  return { id, move: () => student.get(TAKE, { id }) };
}

beforeAll(async () => {
  const port = await freePort();
  origin = `https://127.0.0.1:${port}`;
  server = await startTestServer({ env: { FACEDOWN_PUBLIC_URL: origin, FACEDOWN_RATE_LIMITS: 'on' } });
  nginx = startNginx(server.database.dataDir, port, server.url);
  await vi.waitFor(async () => expect(await json(await send('/readyz'))).toEqual({ status: 'ok' }), 20_000);
});
afterAll(async () => {
  await nginx?.stop();
  await server.stop();
});

test('behind TLS the cookie is Secure, and signs requests in', async () => {
  expect(await sessionCookie()).toMatch(/HttpOnly.*Secure/);
  const response = await send('/graphql', {
    body: { query: '{ me { username } }' },
    headers: await asBrowser(),
  });
  expect(await json(response)).toEqual({ data: { me: { username: 'admin' } } });
});

test('a socket through the proxy is signed in by the cookie and gets moves as they happen', async () => {
  const { id, move } = await startGame();
  const frames = openSocket({ origin, ...(await asBrowser()) }).iterate({ query: WATCH, variables: { id } });
  expect((await frames.next()).value.data.game.version).toBe(1);
  await move();
  expect((await frames.next()).value.data.game.version).toBe(2);
  await frames.return();
});

test('server-sent events are not held back by the proxy', async () => {
  const { id, move } = await startGame();
  const headers = { accept: 'text/event-stream', ...(await asBrowser()) };
  const stream = await send('/graphql', { body: { query: WATCH, variables: { id } }, headers });
  onTestFinished(() => void stream.destroy());
  let text = '';
  stream.on('data', (chunk) => (text += chunk));
  await expect.poll(() => text).toContain('"version":1');
  await move();
  await expect.poll(() => text).toContain('"version":2');
});

test('a lecture hall is connected at once, even through a single worker', async () => {
  const hall = await startTestServer();
  const port = await freePort();
  const proxy = startNginx(hall.database.dataDir, port, hall.url);
  const sockets = [];
  onTestFinished(async () => {
    for (const socket of sockets) socket.terminate();
    await proxy.stop();
    await hall.stop();
  });
  async function connect() {
    const socket = new WebSocket(`wss://127.0.0.1:${port}/graphql`, 'graphql-transport-ws', { ca: proxy.ca });
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'connection_init' }));
    await once(socket, 'message');
    sockets.push(socket);
  }
  await vi.waitFor(connect, 20_000);
  // Each takes two of nginx's connections, of which it has 512 by default and 768 on Debian.
  while (sockets.length <= 600) await Promise.all(Array.from({ length: 50 }, connect));
  expect(sockets.filter(({ readyState }) => readyState === WebSocket.OPEN)).toHaveLength(601);
});

// Other systems have only one loopback address.
test.runIf(process.platform === 'linux')(
  "wrong passwords count against the client's address, not the proxy's",
  async () => {
    const codeOf = async (...args) => (await json(await signIn(...args))).errors?.[0].extensions.code;
    const codes = [];
    for (let guess = 0; guess < 12; guess++) {
      codes.push(
        await codeOf('wrong', {
          localAddress: '127.0.0.2',
          headers: { 'x-forwarded-for': `client ${guess}` },
        }),
      );
    }
    expect(codes.at(-1)).toBe('RATE_LIMITED');
    expect(await codeOf(ADMIN_PASSWORD, { localAddress: '127.0.0.3' })).toBeUndefined();
  },
);
