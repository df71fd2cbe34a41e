import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GraphQLSchema } from 'graphql';
import type { Services } from '../services.ts';
import { serveApp } from './http/app-files.ts';
import { GRAPHQL_PATH } from './credentials.ts';
import { securityHeaders } from './http/headers.ts';
import { healthRoutes } from './http/health.ts';
import { createHttpEndpoint } from './http/http-endpoint.ts';
import { listen } from './http/listen.ts';
import { limitPipelining } from './http/pipelining.ts';
import { addressOf } from './limits/address.ts';
import { oidcRoutes } from './oidc/routes.ts';
import { schema } from './schema.ts';
import { createSocketEndpoint } from './socket/socket-endpoint.ts';
import { createEngine } from './yoga.ts';

export interface Server {
  readonly port: number;
  close(): Promise<void>;
}

/** For tests that take a barrier away, or run every operation compiled. */
export interface EngineOptions {
  readonly schema?: GraphQLSchema;
  readonly compileAfter?: number;
  /** Lifts the limits on a document's size and shape, so that one can select the whole schema. */
  readonly anyShape?: boolean;
}

const pathOf = ({ url = '/' }: IncomingMessage) => url.split('?', 1)[0] ?? url;

const LAST_WRITES_MS = 500;

/** The API, its sockets and the app, on one port. */
export async function startServer(services: Services, options: EngineOptions = {}): Promise<Server> {
  const engine = createEngine(options.schema ?? schema, services, options);
  const endpoint = createHttpEndpoint(services, engine);
  const sockets = createSocketEndpoint(services, engine);
  const files = serveApp();
  const app: RequestListener = (request, response) =>
    engine.accounts
      .ofVisitor(addressOf(request, services.config), 'files')
      .share.run(() => files(request, response));
  const routes = new Map([[GRAPHQL_PATH, endpoint], ...healthRoutes(services), ...oidcRoutes(services)]);
  const headers = securityHeaders(services.config);

  const server = createServer(
    limitPipelining((request, response) => {
      response.setHeaders(headers);
      (routes.get(pathOf(request)) ?? app)(request, response);
    }),
  );
  // Longer than a proxy keeps an idle connection, or it could reuse one that is being closed.
  server.keepAliveTimeout = 65_000;
  server.on('connection', () => services.limits.scheduler.connectionAccepted());
  server.on('upgrade', (request, stream, head) => {
    if (pathOf(request) === GRAPHQL_PATH) sockets.upgrade(request, stream, head);
    else stream.destroy();
  });
  await listen(server, services.config);

  return {
    port: (server.address() as AddressInfo).port,
    /** Takes no more work, answers what has begun, and only then hangs up. */
    async close() {
      const closed = once(server.close(), 'close');
      await engine.executor.finish();
      await nextTurn();
      sockets.close();
      server.closeIdleConnections();
      // Event streams never fall idle.
      const cutOff = setTimeout(() => server.closeAllConnections(), LAST_WRITES_MS);
      await closed;
      clearTimeout(cutOff);
    },
  };
}
