import { once } from 'node:events';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { eventStream } from '../support/clients/event-stream.ts';
import { bearer, post } from '../support/clients/http.ts';
import { rawSocket } from '../support/clients/raw-socket.ts';
import { ADMIN_PASSWORD, useServer } from '../support/server.ts';
import { dealerGame, WATCH } from '../support/actors/twenty-one.ts';

const server = useServer();
const ME = { query: '{ me { username } }' };
const subscribe = (id, query, variables = {}) => ({ type: 'subscribe', id, payload: { query, variables } });
const listeners = () => server.services().database.bus.listenerCount;

describe('the cookie', () => {
  const signIn = { query: `mutation { signIn(username: "admin", password: "${ADMIN_PASSWORD}") { token } }` };
  const strangers = ['http://evil.test', 'http://127.0.0.1:1', 'null'];
  let cookie;
  beforeAll(async () => void ([cookie] = (await post(server, signIn)).cookies[0].split(';')));

  test('is HttpOnly and same-site, and Secure only for a page on https', async () => {
    const from = async (origin) => (await post(server, signIn, { origin })).cookies[0];
    expect(await from(server.url)).toMatch(/^facedown_session=[\w-]{43}; .*HttpOnly; SameSite=Strict$/);
    expect(await from(server.url.replace('http', 'https'))).toContain('Secure');
  });

  test("signs in the app's own requests and sockets, and a bearer token wins over it", async () => {
    const headers = { cookie, origin: server.url };
    expect((await post(server, ME, headers)).body.data.me).toEqual({ username: 'admin' });
    const socket = await (await rawSocket(server, { headers })).signIn();
    expect((await socket.ask('1', ME.query)).data.me).toEqual({ username: 'admin' });
    expect((await post(server, ME, { ...headers, ...bearer({ token: 'wrong' }) })).body.data.me).toBeNull();
  });

  test('does not stand in for a token without "Bearer ", but works beside a proxy\'s Basic', async () => {
    const bare = { cookie, authorization: server.admin.token };
    expect((await post(server, ME, bare)).body.data.me).toBeNull();
    for (const [headers, payload] of [
      [bare, {}],
      [{ cookie }, { authorization: server.admin.token }],
    ]) {
      const socket = await rawSocket(server, { headers });
      socket.send({ type: 'connection_init', payload });
      expect(await socket.closed).toBe(4403);
    }
    const proxied = await rawSocket(server, { headers: { cookie, authorization: 'Basic YTpi' } });
    proxied.send({ type: 'connection_init', payload: { authorization: '' } });
    await proxied.received(({ type }) => type === 'connection_ack');
    expect((await proxied.ask('1', ME.query)).data.me).toEqual({ username: 'admin' });
  });

  test.for(strangers)('gives a page at %s nothing, and is not set for it', async (origin) => {
    const answer = await post(server, ME, { cookie, origin });
    expect(answer.body.data.me).toBeNull();
    expect(answer.headers.has('access-control-allow-origin')).toBe(false);
    expect((await post(server, signIn, { origin })).cookies).toEqual([]);
    const socket = await (await rawSocket(server, { headers: { cookie, origin } })).signIn();
    expect((await socket.ask('1', ME.query)).data.me).toBeNull();
  });

  test('does nothing for a form or a link', async () => {
    for (const type of ['application/x-www-form-urlencoded', 'multipart/form-data; boundary=x', 'text/plain'])
      expect((await post(server, ME, { cookie, 'content-type': type })).status).toBe(415);
    const linked = await fetch(`${server.url}/graphql?${new URLSearchParams(ME)}`, { headers: { cookie } });
    expect(await linked.json()).toEqual({ data: { me: null } });
  });

  test('is cleared by signing out, and is then no good', async () => {
    const { cookies } = await post(server, { query: 'mutation { signOut }' }, { cookie });
    expect(cookies[0]).toMatch(/^facedown_session=; Max-Age=0/);
    expect((await post(server, ME, { cookie })).body.data.me).toBeNull();
  });
});

describe('graphql-ws', () => {
  const init = { type: 'connection_init' };

  test.for([
    [4400, 'a message that is not JSON', ['{']],
    [4400, 'a message of an unknown type', [{ type: 'hello' }]],
    [4400, 'a message that only a server sends', [{ type: 'connection_ack' }]],
    [4401, 'an operation before the handshake', [subscribe('1', ME.query)]],
    [4403, 'a wrong token', [{ ...init, payload: { authorization: 'Bearer wrong' } }]],
    [4403, 'a token without "Bearer "', [{ ...init, payload: { authorization: 'token' } }]],
    [4403, 'a token under another scheme', [{ ...init, payload: { AUTHORIZATION: 'Token abc' } }]],
    [4403, 'a token that is not text', [{ ...init, payload: { Authorization: { token: 'abc' } } }]],
    [4429, 'a second handshake', [init, init]],
  ])('closes with %i for %s', async ([code, , messages]) => {
    const socket = await rawSocket(server);
    messages.forEach(socket.send);
    expect(await socket.closed).toBe(code);
  });

  test('closes with 4406 without its subprotocol, and 4409 for an id that is in use', async () => {
    expect(await (await rawSocket(server, { protocol: '' })).closed).toBe(4406);
    const socket = await (await rawSocket(server)).signIn(server.admin.token);
    for (const id of ['1', '1']) socket.send(subscribe(id, 'subscription { me { id } }'));
    expect(await socket.closed).toBe(4409);
  });

  test('closes with 4408 when no handshake comes', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const socket = await rawSocket(server).finally(
      () => (vi.advanceTimersByTime(10_000), vi.useRealTimers()),
    );
    expect(await socket.closed).toBe(4408);
  });

  test('a socket that does not answer a ping is dropped at the next, and one that does stays', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const [awake, asleep] = [await rawSocket(server), await rawSocket(server, { autoPong: false })];
    await Promise.all([awake.signIn(), asleep.signIn()]);
    vi.advanceTimersByTime(20_000);
    await Promise.all([once(awake.socket, 'ping'), once(asleep.socket, 'ping')]);
    // Its answer follows the pong.
    await awake.ask('1', '{ me { id } }');
    vi.advanceTimersByTime(20_000);
    expect(await asleep.closed).toBe(1006);
    expect(await awake.ask('2', '{ me { id } }')).toEqual({ data: { me: null } });
  });

  test('a bad document is an error of its operation, and the socket stays open', async () => {
    const socket = await (await rawSocket(server)).signIn();
    expect(await socket.ask('1', '{ mee }')).toMatchObject([{ extensions: { code: 'BAD_INPUT' } }]);
    socket.send({ type: 'ping' });
    await socket.received(({ type }) => type === 'pong');
  });
});

test('a subscription over server-sent events sends the state, each change, and ends with access', async () => {
  const { student, id, take } = await dealerGame(server);
  const stream = await eventStream(server, student, WATCH, { id });
  expect((await stream.next()).data.game.version).toBe(1);
  await take(student, 9);
  let { game } = (await stream.next()).data;
  if (game.version < 3) ({ game } = (await stream.next()).data);
  expect(game.seats.map(({ cards }) => cards)).toEqual([[9], null]);
  await student.ask('mutation { signOut }');
  expect(await stream.next()).toBeNull();
});

test('after 1,000 subscriptions to an idle game open and drop, no listener is left', async () => {
  const { student, id } = await dealerGame(server);
  const before = listeners();
  const socket = await (await rawSocket(server)).signIn(student.token);
  const watch = (name) =>
    socket.send(subscribe(name, 'subscription ($id: ID!) { game(id: $id) { id } }', { id }));
  for (let n = 0; n < 1000; n++) watch(String(n));
  const streams = await Promise.all([1, 2, 3].map(() => eventStream(server, student, WATCH, { id })));
  await expect.poll(() => socket.messages.length).toBe(1001);
  expect(listeners()).toBeGreaterThan(before + 1000);

  for (let n = 0; n < 500; n++) socket.send({ type: 'complete', id: String(n) });
  // An id may be used again at once.
  for (let n = 0; n < 50; n++) watch(String(n));
  await socket.ask('last', ME.query);
  socket.socket.terminate();
  for (const stream of streams) stream.stop();
  await expect.poll(listeners).toBeLessThanOrEqual(before);
});

test('a client that stops reading is sent no backlog, holds nobody up, and then gets the latest state', async () => {
  const { teacher, student, id, stand } = await dealerGame(server);
  const socket = await (await rawSocket(server)).signIn(student.token);
  // A megabyte a frame soon fills the system's buffers.
  const bulky = `subscription ($id: ID!) { game(id: $id) { version history { nodes { ${'x'.repeat(100_000)}: version } } } }`;
  await socket.ask('1', bulky, { id });
  socket.socket.pause();
  for (let move = 0; move < 60; move++) await stand(move % 2 ? teacher : student);
  socket.socket.resume();
  await socket.received(({ payload }) => payload?.data.game.version === 61);
  expect(socket.messages.length).toBeLessThan(40);
});

test("a fault's text goes to the log and to no client", async () => {
  const spy = vi.spyOn(server.services().play.inbox, 'tasksFor').mockRejectedValue(new Error('inner detail'));
  onTestFinished(() => spy.mockRestore());
  const answers = [
    await server.admin.send('{ myTasks { id } }'),
    await server.admin.sendOverSocket('{ myTasks { id } }'),
    await server.admin.sendOverSocket('subscription { myTasks { id } }'),
    await (await eventStream(server, server.admin, 'subscription { myTasks { id } }')).next(),
  ];
  for (const answer of answers)
    expect(answer.errors[0].extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR' });
  expect(JSON.stringify(answers)).not.toContain('inner detail');
  expect(server.logLines.filter((line) => line.includes('inner detail'))).toHaveLength(4);
});

test("a fault in a subscription's later frame is masked too, whether in reading or in resolving", async () => {
  const { student, teacher, id, stand } = await dealerGame(server);
  const reading = teacher.subscribe('subscription { myTasks { id } }');
  const resolving = student.subscribe(`subscription { game(id: "${id}") { version } }`);
  await Promise.all([reading.until(), resolving.until()]);
  const { inbox, registry } = server.services().play;
  const { rules } = registry.get('TwentyOne');
  const view = rules.view;
  const spies = [
    vi.spyOn(inbox, 'tasksFor').mockRejectedValue(new Error('inner detail')),
    vi.spyOn(rules, 'view').mockImplementation((state, eyes) => {
      if (eyes.seats.includes(0)) throw new Error('inner detail');
      return view(state, eyes);
    }),
  ];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  await stand(student).catch(() => {});
  for (const { frames } of [reading, resolving]) {
    await expect.poll(() => frames.at(-1).errors?.[0].extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR' });
    expect(JSON.stringify(frames)).not.toContain('inner detail');
  }
});
