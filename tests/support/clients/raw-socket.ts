import { once } from 'node:events';
import { expect } from 'vitest';
import WebSocket from 'ws';

/** A WebSocket with no graphql-ws client around it, for tests of the protocol itself. */
export async function rawSocket({ url }, { protocol = 'graphql-transport-ws', ...options } = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, protocol || [], options);
  const messages = [];
  socket.on('message', (data) => messages.push(JSON.parse(String(data))));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.on('error', () => {});

  const send = (message) => socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  async function received(test) {
    await expect.poll(() => messages.some(test), { interval: 5 }).toBe(true);
    return messages.find(test);
  }
  const greet = (token) =>
    send({ type: 'connection_init', payload: token ? { authorization: `Bearer ${token}` } : {} });

  return {
    socket,
    messages,
    /** Resolves with the close code. */
    closed,
    send,
    received,
    greet,
    async signIn(token = null) {
      greet(token);
      await received(({ type }) => type === 'connection_ack');
      return this;
    },
    /** The payload of the first answer. */
    async ask(id, query, variables = {}) {
      send({ type: 'subscribe', id, payload: { query, variables } });
      return (await received((message) => message.id === id)).payload;
    },
  };
}
