import { channel } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { QUOTAS, RATES, REQUEST_LIMITS, SHARES } from '../../../api/platform/limits/limits.ts';
import { ON_DEVICE, THROW } from '../../support/actors/greed.ts';
import { rawSocket } from '../../support/clients/raw-socket.ts';
import { TRANSPORTS } from '../../support/clients/transports.ts';
import { useServer } from '../../support/server.ts';

const server = useServer({ env: { FACEDOWN_RATE_LIMITS: 'on' } });

const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const aliased = (count, field) => each(count, (n) => `a${n}: ${field}`).join(' ');
const extensionsOf = (answer) => answer.errors?.[0].extensions;
const subscribe = (id, query, variables = {}) => ({
  type: 'subscribe',
  id: String(id),
  payload: { query, variables },
});

function setFor(rule, figures) {
  const before = { ...rule };
  Object.assign(rule, figures);
  onTestFinished(() => void Object.assign(rule, before));
}

async function player(role = 'STUDENT') {
  const person = await server.person(role);
  const { id } = await person.get(ON_DEVICE, { names: ['Ann'] });
  return Object.assign(person, { gameId: id, move: () => person.get(THROW, { id }) });
}

/** Holds every call of a service until `open`. */
function gate(service, method) {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  const original = service[method].bind(service);
  const spy = vi.spyOn(service, method).mockImplementation((...args) => opened.then(() => original(...args)));
  onTestFinished(() => (open(), spy.mockRestore()));
  return { open, calls: () => spy.mock.calls.length };
}

describe('work takes turns', () => {
  test('one heavy field runs at a time for a student, and a classmate moves meanwhile', async () => {
    const [greedy, classmate] = [await player(), await player()];
    const histories = gate(server.services().play.histories, 'of');
    const asking = greedy.get(
      `{ game(id: "${greedy.gameId}") { ${aliased(50, 'history { nodes { version } }')} } }`,
    );
    await expect.poll(histories.calls).toBe(1);
    await classmate.move();
    await greedy.move();
    expect(histories.calls()).toBe(1);
    histories.open();
    expect(Object.keys(await asking)).toHaveLength(50);
  });

  test('a field that declares nothing is bounded too, across sockets', async () => {
    const [greedy, classmate] = [await player(), await player()];
    const query = `{ ${aliased(10, 'myTasks { id }')} }`;
    await greedy.ask(query);
    const tasks = gate(server.services().play.inbox, 'tasksFor');
    const asking = Promise.all(each(8, () => TRANSPORTS.WebSocket(server, greedy, query)));
    await expect.poll(tasks.calls).toBeGreaterThan(0);
    await classmate.move();
    expect(tasks.calls()).toBeLessThanOrEqual(SHARES.person.calls);
    tasks.open();
    expect((await asking).map(({ data }) => Object.keys(data).length)).toEqual(Array(8).fill(10));
  });

  test('many guests at one address share one allowance of work, and all get their answers', async () => {
    const classmate = await player();
    const { code } = await server.admin.get(
      'mutation { lessonOpen(input: { title: "7b", allowGuests: true }) { code } }',
    );
    const join = (n) => `mutation { lessonJoin(code: "${code}", name: "Guest ${n}") { token } }`;
    const guests = await Promise.all(
      each(40, async (n) => server.client((await server.client().get(join(n))).token)),
    );
    const query = `{ ${aliased(10, 'myTasks { id }')} }`;
    await guests[0].ask(query);
    const tasks = gate(server.services().play.inbox, 'tasksFor');
    const asking = Promise.all(guests.map((guest) => guest.ask(query)));
    await expect.poll(tasks.calls).toBeGreaterThan(0);
    for (let move = 0; move < 5; move++) await classmate.move();
    expect(tasks.calls()).toBeLessThanOrEqual(SHARES.guests.calls);
    tasks.open();
    expect((await asking).map((data) => Object.keys(data).length)).toEqual(Array(40).fill(10));
  });

  test("a classmate's operation is answered before a long answer that began earlier", async () => {
    const [greedy, classmate] = [await player(), await player()];
    const [long, short] = await Promise.all(
      [greedy, classmate].map(async ({ token }) => (await rawSocket(server)).signIn(token)),
    );
    const order = [];
    for (const [name, { socket }] of Object.entries({ long, short }))
      socket.once('message', () => order.push(name));
    const clock = vi.spyOn(server.services().roster.firstAccount, 'isNeeded').mockImplementation(() => {
      short.send(subscribe(1, '{ me { id } }'));
      return false;
    });
    onTestFinished(() => clock.mockRestore());
    long.send(
      subscribe(
        1,
        `{ serverInfo { needsSetup } __schema { types { fields { ${aliased(90, 'type { kind }')} } } } }`,
      ),
    );
    await expect.poll(() => order).toEqual(['short', 'long']);
  });

  test('an operation that waited in line does not run for a session that has ended', async () => {
    const person = await player();
    const tasks = gate(server.services().play.inbox, 'tasksFor');
    const blocking = each(SHARES.person.operations, () => person.send('{ myTasks { id } }'));
    const { sessions } = server.services().roster;
    await expect.poll(tasks.calls).toBeGreaterThan(0);
    await server.admin.ask('{ me { id } }');
    const lookUps = vi.spyOn(sessions, 'viewerOf');
    onTestFinished(() => lookUps.mockRestore());
    const waiting = person.send(THROW, { id: person.gameId });
    await expect.poll(() => lookUps.mock.calls.length).toBeGreaterThan(0);
    await server.admin.ask(`mutation { usersSetActive(userIds: ["${person.id}"], active: false) }`);
    tasks.open();
    await Promise.all(blocking);
    expect(extensionsOf(await waiting).code).toBe('UNAUTHENTICATED');
  });

  test('subscriptions that end while they wait give their turns back', async () => {
    const person = await player();
    const socket = await (await rawSocket(server)).signIn(person.token);
    for (let n = 0; n < 100; n++)
      socket.send(subscribe(n, `subscription { game(id: "${person.gameId}") { history { nodes { at } } } }`));
    await expect.poll(() => socket.messages.length).toBe(101);
    const histories = gate(server.services().play.histories, 'of');
    await person.move();
    await expect.poll(histories.calls).toBe(1);
    socket.socket.close();
    await socket.closed;
    histories.open();
    expect((await Promise.all(each(10, () => person.get('{ me { id } }')))).length).toBe(10);
    expect(histories.calls()).toBeLessThanOrEqual(SHARES.person.operations);
  });
});

describe('bytes are charged', () => {
  const named = (length) => `{ __schema { types { fields { ${'x'.repeat(length)}: name } } } }`;

  test.for(Object.entries(TRANSPORTS))(
    'over %s an answer is given up when it grows too large',
    async ([, send]) => {
      expect(extensionsOf(await send(server, await server.person('STUDENT'), named(250_000)))).toEqual({
        code: 'BAD_INPUT',
        reason: 'TOO_COMPLEX',
        limit: 'answerBytes',
        max: REQUEST_LIMITS.answerBytes,
      });
    },
  );

  test('the keys of fields that have no resolver count too, in fragments as well', async () => {
    const person = await player();
    const players = (count) => `{ game(id: "${person.gameId}") { ${aliased(count, 'players { ...Long }')} } }
      fragment Long on Player { ${'x'.repeat(200_000)}: isBot }`;
    const fitting = Math.floor(REQUEST_LIMITS.answerBytes / 200_000);
    expect(Object.keys(await person.get(players(fitting)))).toHaveLength(fitting);
    expect(extensionsOf(await person.send(players(fitting + 1))).limit).toBe('answerBytes');
  });

  test('large answers use up an allowance, which comes back, and of which teachers have no need', async () => {
    setFor(RATES.answerKib, { burst: 100 });
    const [greedy, classmate, teacher] = [await player(), await player(), await player('TEACHER')];
    for (const person of [greedy, teacher, teacher]) await person.ask(named(1000));
    const { reason, seconds } = extensionsOf(await greedy.send('{ me { id } }'));
    expect(reason).toBe('TOO_FAST');
    await classmate.move();
    await server.clock.advance(seconds * 1000);
    await greedy.move();
  });

  test('a dealer is charged as a student is, but a large inbox of theirs keeps up', async () => {
    const dealer = await player('DEALER');
    expect(extensionsOf(await dealer.send(named(20_000))).max).toBe(REQUEST_LIMITS.answerBytes);
    const socket = await (await rawSocket(server)).signIn(dealer.token);
    await socket.ask(
      'large',
      `subscription { game(id: "${dealer.gameId}") { version ${'x'.repeat(200_000)}: id } }`,
    );
    for (let move = 0; move < 5; move++) {
      const { version } = await dealer.move();
      await socket.received(({ payload }) => payload?.data?.game.version === version);
    }
    for (let n = 0; n < 3; n++) await dealer.send(named(20_000));
    expect(await dealer.refusal('{ me { id } }')).toBe('RATE_LIMITED');
  });

  test("a visitor's large answers keep nobody at the address from signing in", async () => {
    setFor(RATES.answerKib, { burst: 100 });
    await server.client().ask(named(1000));
    expect(await server.client().refusal(named(1000))).toBe('RATE_LIMITED');
    const { username } = await server.person('STUDENT', { password: 'the password' });
    await server.client().ask('{ serverInfo { demo } }');
    expect((await server.signIn(username, 'the password')).username).toBe(username);
  });

  test("large frames wait and skip versions, while the same person's small ones go on", async () => {
    const person = await player();
    const socket = await (await rawSocket(server)).signIn(person.token);
    const watch = (alias) => `subscription { game(id: "${person.gameId}") { version ${alias}: id } }`;
    await socket.ask('large', watch('x'.repeat(200_000)));
    await socket.ask('small', watch('x'));
    const versions = (id) =>
      socket.messages.filter((m) => m.id === id).map((m) => m.payload.data.game.version);
    for (let move = 0; move < 8; move++) {
      const { version } = await person.move();
      await expect.poll(() => versions('small')).toContain(version);
    }
    expect(versions('large')).toHaveLength(3);
    await server.clock.advance(5000);
    await expect.poll(() => versions('large').slice(3)).toEqual([9]);
  });

  test('the documents that subscriptions keep alive are counted, each once, and given back', async () => {
    setFor(QUOTAS.heldKib, { max: 2000 });
    const socket = await (await rawSocket(server)).signIn((await server.person('STUDENT')).token);
    const large = (n) =>
      `subscription S${n} { me { ${'id '.repeat(40)} } } ${'#\n'.repeat(500)} ${' '.repeat(18_000)}`;
    for (const [id, n] of [0, 0, 0, 1].entries())
      expect(await socket.ask(`${id}`, large(n))).toHaveProperty('data.me');
    expect(extensionsOf(await socket.ask('more', large(2)))).toMatchObject({
      code: 'RATE_LIMITED',
      max: 2000,
    });
    socket.send({ type: 'complete', id: '3' });
    expect(await socket.ask('again', large(2))).toHaveProperty('data.me');
  });

  test('errors do not repeat a long alias a hundred times', async () => {
    const person = await player();
    const failing = aliased(99, 'results(first: -1) { nodes { kind } }');
    const answer = await person.send(`{ ${'x'.repeat(100_000)}: me { ${failing} } }`);
    expect(answer.errors).toHaveLength(1);
  });
});

test('a connection that sends requests far ahead of their answers is cut off, and parsed no further', async () => {
  let parsed = 0;
  const count = () => parsed++;
  const requests = channel('http.server.request.start');
  requests.subscribe(count);
  onTestFinished(() => void requests.unsubscribe(count));
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
  let received = '';
  socket.on('data', (text) => (received += text));
  socket.write('GET /graphql?query={__typename} HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(500));
  await once(socket, 'close').catch(() => {});
  expect(received.split('200 OK').length).toBeLessThan(100);
  expect(parsed).toBe(33);
});

test('none of this was logged as a fault', () => {
  expect(server.logLines.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
});
