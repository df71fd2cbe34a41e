import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { GraphQLSchema } from 'graphql';
import type { Services } from '../services.ts';
import { serveApp } from './app-files.ts';
import { GRAPHQL_PATH } from './credentials.ts';
import { createEngine } from './engine.ts';
import { createHttpEndpoint } from './http-endpoint.ts';
import { schema } from './schema.ts';
import { createSocketEndpoint } from './socket-endpoint.ts';

export interface Server {
  readonly port: number;
  close(): Promise<void>;
}

/** For tests that take a barrier away, or run every operation compiled. */
export interface EngineOptions {
  readonly schema?: GraphQLSchema;
  readonly compileAfter?: number;
}

const pathOf = ({ url = '/' }: IncomingMessage) => url.split('?', 1)[0];

/** The API, its sockets and the app, on one port. */
export async function startServer(services: Services, options: EngineOptions = {}): Promise<Server> {
  const engine = createEngine(options.schema ?? schema, services.log, options.compileAfter);
  const endpoint = createHttpEndpoint(services, engine);
  const sockets = createSocketEndpoint(services, engine);
  const app = serveApp();

  const server = createServer((request, response) =>
    (pathOf(request) === GRAPHQL_PATH ? endpoint : app)(request, response),
  );
  server.on('upgrade', (request, stream, head) => {
    if (pathOf(request) === GRAPHQL_PATH) sockets.upgrade(request, stream, head);
    else stream.destroy();
  });
  await once(server.listen(services.config.port, services.config.host), 'listening');

  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = once(server.close(), 'close');
      sockets.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
