// Sends one shape to the benchmark's own server, from a process of its own so that it does not slow the stopwatch.
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import WebSocket from 'ws';
import { SHAPES } from './shapes.js';

const [{ shape, port, token, adminToken, roundId, ...known }] = await once(process, 'message');
process.on('disconnect', () => process.exit());

const ignore = () => {};
const textOf = (query, n) => (typeof query === 'function' ? query(n) : query);

function post(body, bearer, onResponse, accept = 'application/json') {
  const headers = {
    accept,
    'content-type': 'application/json',
    ...(bearer && { authorization: `Bearer ${bearer}` }),
  };
  request({ host: '127.0.0.1', port, path: '/graphql', method: 'POST', headers }, (response) =>
    onResponse(response.on('error', ignore)),
  )
    .on('error', ignore)
    .end(JSON.stringify(body));
}

/** Being refused is one of the outcomes, so it gives an empty answer. */
async function ask(query, variables, bearer = token) {
  const response = await new Promise((resolve) => post({ query, variables }, bearer, resolve));
  const { data } = JSON.parse(Buffer.concat(await response.toArray()));
  return Object.values(data ?? {})[0] ?? {};
}

async function repeat(work, count = 2000) {
  for (let n = 0; n < count; n++) await work(n);
}

await SHAPES[shape].send({
  ...known,
  ask,
  repeat,
  posts(count, query, variables, tokenOf = () => token) {
    for (let n = 0; n < count; n++)
      post({ query: textOf(query, n), variables }, tokenOf(n), (answer) => answer.resume());
  },
  streams(count, query, variables) {
    for (let n = 0; n < count; n++) post({ query, variables }, token, ignore, 'text/event-stream');
  },
  pipeline(connections, count, path) {
    const requests = `GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`.repeat(count);
    for (let n = 0; n < connections; n++)
      connect(port, '127.0.0.1').on('error', ignore).resume().write(requests);
  },
  keepPausing: () =>
    repeat((n) =>
      ask(
        `mutation { ${n % 2 ? 'roundResume' : 'roundPause'}(roundId: "${roundId}") { id } }`,
        {},
        adminToken,
      ),
    ),
  async socket({ bearer = token } = {}) {
    const raw = new WebSocket(`ws://127.0.0.1:${port}/graphql`, 'graphql-transport-ws').on('error', ignore);
    const send = (message) => raw.send(JSON.stringify(message));
    await once(raw, 'open');
    send({ type: 'connection_init', payload: { authorization: `Bearer ${bearer}` } });
    await once(raw, 'message');
    return {
      raw,
      burst(count, query, variables, operationName) {
        for (let n = 0; n < count; n++)
          send({
            type: 'subscribe',
            id: String(n),
            payload: { query: textOf(query, n), variables, operationName },
          });
      },
    };
  },
});
