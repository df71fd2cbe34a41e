import { createClient } from 'graphql-ws';
import { expect, vi } from 'vitest';
import WebSocket from 'ws';

function dataOf({ data, errors }) {
  if (errors) throw new Error(`The operation was refused: ${JSON.stringify(errors)}`);
  return data;
}

/** The frames of one subscription, as they arrive. */
function collect(socket, query, variables) {
  const stream = { frames: [], ended: false, error: null };
  const stop = socket.subscribe(
    { query, variables },
    {
      next: (frame) => stream.frames.push(frame),
      error: (error) => Object.assign(stream, { ended: true, error }),
      complete: () => (stream.ended = true),
    },
  );
  const latest = () => Object.values(stream.frames.at(-1)?.data ?? {})[0];
  return Object.assign(stream, {
    stop,
    /** The root field's value in the latest frame. */
    latest,
    /** Waits until that value satisfies the test, and returns it. */
    async until(test = (_value) => true) {
      const outcome = () =>
        (latest() !== undefined && test(latest())) || { latest: stream.frames.at(-1), error: stream.error };
      // Not expect.poll, which refuses to run in a hook.
      await vi.waitFor(() => expect(outcome()).toBe(true), { timeout: 20_000, interval: 25 });
      return latest();
    },
  });
}

/** A program that talks to the API over HTTP and a real WebSocket. `address` gives the server's origin. */
export function apiClient(address: () => string, token: string | null = null) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const closeCodes = [];
  let socket;

  async function send(query, variables = {}) {
    const response = await fetch(`${address()}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ query, variables }),
    });
    return response.json();
  }

  const connect = () =>
    (socket ??= createClient({
      url: `${address().replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: headers,
      lazy: false,
      retryAttempts: 0,
      onNonLazyError() {},
      on: { closed: ({ code }) => closeCodes.push(code) },
    }));

  return {
    token,
    closeCodes,
    /** The whole response. */
    send,
    /** The data. Throws on any error. */
    ask: async (query, variables = {}) => dataOf(await send(query, variables)),
    /** The first root field's value. Throws on any error. */
    get: async (query, variables = {}) => Object.values(dataOf(await send(query, variables)))[0],
    /** The refusal's code, or undefined if there was none. */
    refusal: async (query, variables = {}) => (await send(query, variables)).errors?.[0].extensions.code,
    /** The whole response, over the socket. */
    async sendOverSocket(query, variables = {}) {
      for await (const answer of connect().iterate({ query, variables })) return answer;
    },
    subscribe: (query, variables = {}) => collect(connect(), query, variables),
    async disconnect() {
      const open = socket;
      socket = undefined;
      await Promise.resolve(open?.dispose()).catch(() => {});
    },
  };
}
