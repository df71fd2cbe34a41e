import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const WITHIN_MS = 5000;
const LATENCY_MS = 100;

let network;

/** A socket to a server that answers a subscription with `network.state`. A dead one neither speaks nor closes. */
class FakeSocket {
  static CONNECTING = 0;
  static OPEN = 1;
  static CLOSING = 2;
  static CLOSED = 3;
  readyState = FakeSocket.CONNECTING;
  dead = network.down;

  constructor() {
    network.sockets.push(this);
    this.arrives(() => ((this.readyState = FakeSocket.OPEN), this.onopen()));
  }

  arrives(deliver) {
    setTimeout(() => this.dead || deliver(), LATENCY_MS);
  }

  receive(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }

  send(text) {
    const { type, id } = JSON.parse(text);
    this.lastSent = type;
    if (type === 'subscribe') this.id = id;
    const answer = {
      connection_init: { type: 'connection_ack' },
      ping: { type: 'pong' },
      subscribe: { type: 'next', id, payload: { data: network.state } },
    }[type];
    if (answer) this.arrives(() => this.receive(answer));
  }

  close() {
    this.readyState = FakeSocket.CLOSED;
    this.dead = true;
  }
}

beforeEach(() => {
  network = { sockets: [], down: false, state: 'old' };
  vi.useFakeTimers();
  vi.resetModules();
  vi.stubGlobal('$state', (value) => value);
  vi.stubGlobal('location', { origin: 'http://classroom.test' });
  vi.stubGlobal('WebSocket', FakeSocket);
  // The longest waits that the jitter allows.
  vi.spyOn(Math, 'random').mockReturnValue(0.999);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

async function connectedPhone() {
  const phone = { ...(await import('../../app/lib/api/live/socket.svelte.ts')), shows: undefined };
  phone.socket.subscribe(
    { query: 'subscription { state }' },
    { next: ({ data }) => (phone.shows = data), error: expect.unreachable, complete: expect.unreachable },
  );
  await pass(3 * LATENCY_MS);
  expect(phone.shows).toBe('old');
  return phone;
}

function dieSilently() {
  network.sockets.at(-1).dead = true;
  network.state = 'current';
}

test('a quiet socket that is alive is kept, however often the phone wakes', async () => {
  const phone = await connectedPhone();
  for (let wakings = 0; wakings < 20; wakings++) {
    await pass(wakings * 700);
    phone.hurry();
  }
  expect(network.sockets).toHaveLength(1);
  expect(phone.connection).toMatchObject({ lost: false, recoveries: 0 });
});

test('a phone that keeps hearing from the server sends no pings', async () => {
  await connectedPhone();
  const [socket] = network.sockets;
  for (let frames = 0; frames < 5; frames++) {
    await pass(1500);
    socket.receive({ type: 'next', id: socket.id, payload: { data: 'old' } });
  }
  expect(socket.lastSent).toBe('subscribe');
});

test.each([0, 500, 1500, 1850, 1900, 3000])(
  'a phone whose socket died %i ms in shows the current state within five seconds of waking',
  async (ms) => {
    const phone = await connectedPhone();
    await pass(ms);
    dieSilently();
    phone.hurry();
    await pass(WITHIN_MS - 1);
    expect(phone.shows).toBe('current');
    expect(phone.connection).toMatchObject({ lost: false, recoveries: 1 });
  },
);

test('a socket that dies between a frame and the answer to a ping is replaced too', async () => {
  const phone = await connectedPhone();
  const [first] = network.sockets;
  while (first.lastSent !== 'ping') await pass(10);
  first.receive({ type: 'next', id: first.id, payload: { data: 'old' } });
  dieSilently();
  await pass(WITHIN_MS);
  expect(phone.shows).toBe('current');
});

test.each([60, 63, 66, 69, 72, 75])(
  'after %i s without a network the phone says so, and catches up within five seconds of waking',
  async (seconds) => {
    const phone = await connectedPhone();
    dieSilently();
    network.down = true;
    await pass(WITHIN_MS);
    expect(phone.connection.lost).toBe(true);

    await pass(seconds * 1000);
    network.down = false;
    phone.hurry();
    await pass(WITHIN_MS - 1);
    expect(phone.shows).toBe('current');
    expect(phone.connection.lost).toBe(false);
  },
);
