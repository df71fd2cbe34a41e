import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type DocumentNode, getOperationAST, type GraphQLError } from 'graphql';
import { CloseCode, handleProtocols, makeServer } from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { RESYNC } from '../../platform/bus.ts';
import { refusalIn } from '../../platform/database/errors.ts';
import { REQUEST_LIMITS } from '../../platform/limits/limits.ts';
import type { Services } from '../../services.ts';
import { noSuchOperation } from '../limits/admission.ts';
import { Connection, type SocketContext } from './connection.ts';
import type { Engine } from '../yoga.ts';
import { presentError } from '../errors.ts';

/** Enough for the largest message in pieces of 4 KiB. */
const MAX_FRAGMENTS = REQUEST_LIMITS.managerBytes / 4096;
const GOING_AWAY = 1001;
const TRY_AGAIN_LATER = 1013;

export interface SocketEndpoint {
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  close(): void;
}

/** Yoga notes the status for HTTP in an error. */
function withoutStatus(error: GraphQLError): GraphQLError {
  delete error.extensions.http;
  return error;
}

function createProtocol({ log, limits }: Services, { yoga, validDocument, admitDocument }: Engine) {
  const quotas = { signedIn: limits.quota('sockets'), signedOut: limits.quota('signedOutSockets') };
  // Unlike parsing and validation, these take their context from their arguments.
  const { schema, execute, subscribe } = yoga.getEnveloped();

  async function readDocument(text: string, context: SocketContext): Promise<DocumentNode | GraphQLError[]> {
    await admitDocument(text, context);
    const { parse, validate } = yoga.getEnveloped(context);
    const document = parse(text);
    const errors: GraphQLError[] = validate(schema, document);
    return errors.length > 0 ? errors.map((error) => withoutStatus(presentError(error, log))) : document;
  }

  return makeServer<Record<string, unknown>, Connection>({
    connectionInitWaitTimeout: 10_000,
    onConnect: ({ extra, connectionParams }) => extra.signIn(connectionParams, quotas),
    // A bad document is the operation's error. Thrown, it would close the socket.
    async onSubscribe({ extra: connection }, _id, payload) {
      const { query, variables, operationName } = payload;
      try {
        const contextValue = connection.newContext();
        const document = validDocument(query) ?? (await readDocument(query, contextValue));
        if (Array.isArray(document)) return document;
        if (!getOperationAST(document, operationName)) throw noSuchOperation();
        // graphql-ws keeps the message for as long as a subscription lasts, and a class sends the same few texts.
        Object.assign(payload, { query: document.loc?.source.body ?? query });
        return { schema, document, operationName, variableValues: variables, contextValue };
      } catch (error) {
        return [presentError(error, log)];
      }
    },
    execute: (args) => (args.contextValue as SocketContext).connection.answering(execute(args)),
    subscribe,
    onNext: (_context, _id, _payload, _args, { errors }) => errors?.forEach(withoutStatus),
  });
}

/** Queries, mutations and subscriptions over graphql-ws. */
export function createSocketEndpoint(services: Services, engine: Engine): SocketEndpoint {
  const protocol = createProtocol(services, engine);
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: REQUEST_LIMITS.managerBytes,
    handleProtocols,
    // One message or ping from each socket in each turn of the event loop, however many have arrived.
    allowSynchronousEvents: false,
    maxFragments: MAX_FRAGMENTS,
  });
  const connections = new Set<Connection>();

  function fail(socket: WebSocket, error: unknown): void {
    // graphql-ws throws this for a well-formed message that only a server may send.
    if (error instanceof Error && error.message.startsWith('Unexpected message of type'))
      return socket.close(CloseCode.BadRequest, 'Invalid message received');
    const refusal = refusalIn(error);
    if (refusal) return socket.close(TRY_AGAIN_LATER, `${refusal.code}: ${refusal.message}`.slice(0, 120));
    services.log.error({ err: error }, 'A socket failed');
    socket.close(CloseCode.InternalServerError, 'Internal server error');
  }

  function open(socket: WebSocket, request: IncomingMessage): void {
    const connection = new Connection(socket, request, services, engine.accounts);
    connections.add(connection);
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (data) => connection.traffic.send(data),
        close: (code, reason) => socket.close(code, reason),
        onMessage: (handle) => connection.traffic.onMessage(handle, (error) => fail(socket, error)),
      },
      connection,
    );
    // ws closes the socket itself after a broken frame, with the fitting code.
    socket.on('error', () => {});
    socket.on('close', (code, reason) => {
      connections.delete(connection);
      connection.closed();
      void closed(code, reason.toString());
    });
  }

  // A sign-out may be among the messages that were missed.
  services.database.bus.on(RESYNC, () => connections.forEach((connection) => void connection.checkSession()));

  return {
    upgrade: (request, stream, head) => sockets.handleUpgrade(request, stream, head, open),
    close() {
      for (const { socket } of connections) socket.close(GOING_AWAY, 'The server is stopping');
      setTimeout(() => connections.forEach(({ socket }) => socket.terminate()), 500).unref();
    },
  };
}
