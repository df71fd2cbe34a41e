import { CloseCode, createClient, MessageType, stringifyMessage } from 'graphql-ws';
import { credentials } from '../test-student.ts';

// Together under five seconds, so that a socket which died without closing is replaced within five.
const PING_AFTER_MS = 2000;
const PONG_WITHIN_MS = 2500;
const CONNECT_WITHIN_MS = 4000;
const LONGEST_CONNECT_MS = 15_000;
const LONGEST_RETRY_WAIT_MS = 2000;
const NORMAL_CLOSURE = 1000;

export const connection = $state({
  /** The socket was lost, and is not back yet. */
  lost: false,
  /** Rises whenever a lost socket is back: whatever is not live may be out of date. */
  recoveries: 0,
  /** Rises whenever the server closes the socket because its session has ended. */
  dismissals: 0,
});

let watchdog: ReturnType<typeof setTimeout> | undefined;
let patience = CONNECT_WITHIN_MS;
let retryNow = () => {};
let sendPing = () => {};
let state: 'closed' | 'connecting' | 'connected' = 'closed';

export const isConnected = (): boolean => state === 'connected';

function expectAnswerWithin(ms: number) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => socket.terminate(), ms);
}

/** Any frame proves the socket alive. graphql-ws's own `keepAlive` would have a busy class ping all the same. */
function pingWhenQuiet() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    sendPing();
    expectAnswerWithin(PONG_WITHIN_MS);
  }, PING_AFTER_MS);
}

export const socket = createClient({
  url: () => `${location.origin.replace(/^http/, 'ws')}/graphql`,
  connectionParams: credentials,
  lazyCloseTimeout: 5000,
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: (retries) =>
    new Promise((resolve) => {
      retryNow = resolve;
      // On crowded Wi-Fi a handshake is slow rather than lost, so each try is given longer.
      patience = Math.min(CONNECT_WITHIN_MS * (1 + retries), LONGEST_CONNECT_MS);
      // The jitter spreads a whole class's return after a restart.
      setTimeout(resolve, Math.min(100 * 3 ** retries, LONGEST_RETRY_WAIT_MS) * (0.5 + Math.random() / 2));
    }),
  on: {
    connecting() {
      state = 'connecting';
      expectAnswerWithin(patience);
    },
    message: pingWhenQuiet,
    connected(opened) {
      sendPing = () => (opened as WebSocket).send(stringifyMessage({ type: MessageType.Ping }));
      state = 'connected';
      if (connection.lost) connection.recoveries++;
      connection.lost = false;
    },
    closed(event) {
      state = 'closed';
      clearTimeout(watchdog);
      const { code } = event as CloseEvent;
      if (code === CloseCode.Forbidden) connection.dismissals++;
      else if (code !== NORMAL_CLOSURE) connection.lost = true;
    },
  },
});

/** Drops the socket. Subscriptions carry on over a new one, which presents the cookie as it is now. */
export function reconnect(): void {
  const { lost } = connection;
  socket.terminate();
  connection.lost = lost;
}

/** Waking up or finding a network cuts short the wait between retries, and a handshake begun without one. */
export function hurry(): void {
  if (state === 'connecting') expectAnswerWithin(PONG_WITHIN_MS);
  retryNow();
}
