import { eventStream } from './event-stream.ts';
import { bearer, post } from './http.ts';
import { rawSocket } from './raw-socket.ts';

/**
 * One operation's first answer, by each way in. The caller may have a `token`, and an `address`, which a server
 * with FACEDOWN_PUBLIC_URL takes from a proxy's header.
 */
export const TRANSPORTS = {
  HTTP: async (server, caller, query, variables = {}) =>
    (await post(server, { query, variables }, headersOf(caller))).body,

  async SSE(server, caller, query, variables = {}) {
    const stream = await eventStream(server, caller, query, variables, headersOf(caller));
    return stream.next().finally(stream.stop);
  },

  async WebSocket(server, caller, query, variables = {}) {
    const raw = await (await rawSocket(server, { headers: headersOf(caller) })).signIn();
    const answer = await raw.ask('1', query, variables);
    raw.socket.close();
    await raw.closed;
    return Array.isArray(answer) ? { errors: answer } : answer;
  },
};

export const headersOf = ({ token = null, address = null }) => ({
  ...(token && bearer({ token })),
  ...(address && { 'x-forwarded-for': address }),
});
