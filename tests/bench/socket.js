import { once } from 'node:events';
import WebSocket from 'ws';

/** graphql-ws with nothing to spare, since the driver shares the machine with what it measures. */
export async function connect(port, token) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/graphql`, 'graphql-transport-ws');
  const send = (message) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  send({ type: 'connection_init', payload: token ? { authorization: `Bearer ${token}` } : {} });
  await once(socket, 'message');

  const operations = new Map();
  let count = 0;
  socket.on('error', () => {});
  socket.on('message', (data) => {
    const { type, id, payload } = JSON.parse(data);
    const operation = operations.get(id);
    if (type === 'complete') operations.delete(id);
    else if (type === 'error' || payload?.errors) operation?.fail(new Error(JSON.stringify(payload)));
    else if (type === 'next') operation?.next(Object.values(payload.data)[0]);
  });

  function subscribe(query, variables, next, fail) {
    const id = String(count++);
    operations.set(id, { next, fail });
    send({ type: 'subscribe', id, payload: { query, variables } });
    return () => operations.delete(id) && send({ type: 'complete', id });
  }
  return {
    subscribe,
    /** The root field's value. */
    ask: (query, variables) => new Promise((resolve, reject) => subscribe(query, variables, resolve, reject)),
    pingWhenQuiet(ms, isDue) {
      const timer = setInterval(() => isDue() && send({ type: 'ping' }), ms);
      socket.on('message', () => timer.refresh());
      socket.on('close', () => clearInterval(timer));
    },
    close: () => socket.terminate(),
  };
}
