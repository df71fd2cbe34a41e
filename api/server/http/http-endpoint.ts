import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { finished } from 'node:stream';
import type { ExecutionResult } from 'graphql';
import { createYoga, type Plugin } from 'graphql-yoga';
import type { Cancel } from '../../platform/clock.ts';
import { sha256 } from '../../platform/secrets.ts';
import { whenReady } from '../../platform/structures/awaitable.ts';
import type { Services } from '../../services.ts';
import type { Account } from '../limits/account.ts';
import type { MeteredContext, Operation } from '../limits/admission.ts';
import {
  browserMark,
  markCookie,
  clientOf,
  cookieToken,
  GRAPHQL_PATH,
  headerToken,
  isOwnPage,
  sessionCookie,
} from '../credentials.ts';
import type { Engine } from '../engine.ts';
import { presentError } from '../errors.ts';
import { oidcClient } from '../oidc/routes.ts';
import { handleCors } from './cors.ts';
import { readOperation, type Sender } from './request-body.ts';
import { servePlayground, wantsPlayground } from '../playground/page.ts';

interface NodeContext {
  req: IncomingMessage;
  res: ServerResponse;
  sent: MeteredContext;
}

/** An answer up to this size fits the system's buffers, so the server does not hold it for a slow reader. */
const BUFFERED_BYTES = 64 * 1024;
/** An event stream is pinged every 12 s, so one that is silent for this long is not being read. */
const STALLED_MS = 40_000;

function contextOf(req: IncomingMessage, res: ServerResponse, services: Services) {
  const bearer = headerToken(req);
  // Any page can make a browser GET without saying where from, so only a POST is signed in by the cookie.
  const token = bearer ?? (req.method === 'POST' ? cookieToken(req, services) : null);
  const setCookie = (next: string | null, mark?: string) =>
    void res.setHeader('set-cookie', [
      sessionCookie(req, services, next),
      ...(mark ? [markCookie(req, mark)] : []),
    ]);
  const usesCookie = bearer === null && isOwnPage(req, services);
  return {
    services,
    client: {
      ...clientOf(req, services),
      ...(usesCookie && { setCookie, browserMark: browserMark(req), oidc: oidcClient(req, res, services) }),
    },
    token,
    tokenHash: token === null ? null : sha256(token),
    viewer: null,
    isGone: () => req.socket.destroyed,
  };
}

function senderOf({ res, sent: { services, tokenHash, account } }: NodeContext): Sender {
  const held: Cancel[] = [];
  return {
    viewer: () => services.roster.sessions.viewerOf(tokenHash),
    hold(bytes) {
      try {
        if (held.push(account.hold(bytes)) === 1) finished(res, () => held.forEach((release) => release()));
      } catch (error) {
        throw presentError(error, services.log);
      }
    },
    turn: () => account.share.turn(),
  };
}

/** Cuts off a client that leaves too many large answers unread. */
function holdUntilRead(response: ServerResponse, account: Account, bytes = 0): void {
  if (bytes <= BUFFERED_BYTES) return;
  try {
    finished(response, account.hold(bytes));
  } catch {
    response.destroy();
  }
}

/** GraphQL over HTTP asks for status 400 when variables do not fit, from clients that accept its media type. */
function markBadRequest(result: ExecutionResult): ExecutionResult {
  if ('data' in result) return result;
  for (const { extensions } of result.errors ?? []) extensions.http = { status: 400, spec: true };
  return result;
}

/** Yoga's own names for what a socket calls BAD_INPUT. */
const YOGA_CODES = new Set<unknown>([undefined, 'BAD_REQUEST', 'OPERATION_RESOLUTION_FAILURE']);

const useEngine = (
  { documents, admission, executor }: Engine,
  services: Services,
): Plugin<MeteredContext & NodeContext, NodeContext> => ({
  onRequestParse({ request, serverContext, setRequestParser }) {
    if (request.method !== 'POST') return;
    setRequestParser(() => readOperation(serverContext.req, senderOf(serverContext)));
  },
  onParams({ params: { query }, context }) {
    if (typeof query !== 'string' || documents.isKnownValid(query)) return;
    return admission.admitNewDocument(context.sent).catch((error: unknown) => {
      throw presentError(error, services.log);
    });
  },
  onResultProcess({ result }) {
    for (const { extensions } of ('errors' in result && result.errors) || [])
      if (YOGA_CODES.has(extensions.code)) extensions.code = 'BAD_INPUT';
  },
  onParse: ({ setParseFn }) =>
    setParseFn((source) => documents.parse(typeof source === 'string' ? source : source.body)),
  onValidate: ({ setValidationFn }) => setValidationFn((_schema, document) => documents.validate(document)),
  onExecute: ({ setExecuteFn }) =>
    setExecuteFn(async (args) => {
      const result = await executor.execute(args as Operation);
      const { res, account, meter } = args.contextValue as MeteredContext & NodeContext;
      holdUntilRead(res, account, meter?.bytes);
      return markBadRequest(result);
    }),
  onSubscribe({ setSubscribeFn, context: { res } }) {
    res.setTimeout(STALLED_MS, () => res.destroy());
    setSubscribeFn((args) => executor.subscribe(args as Operation));
  },
});

/** Queries and mutations as JSON, and subscriptions as server-sent events. */
export function createHttpEndpoint(services: Services, engine: Engine): RequestListener {
  const { log } = services;
  const yoga = createYoga<NodeContext, MeteredContext>({
    schema: engine.schema,
    graphqlEndpoint: GRAPHQL_PATH,
    context: ({ sent }) => sent,
    plugins: [useEngine(engine, services)],
    parserAndValidationCache: false,
    maxRequestBodySize: false,
    cors: false,
    multipart: false,
    graphiql: false,
    landingPage: false,
    maskedErrors: { isDev: false },
    logging: {
      debug() {},
      info() {},
      warn() {},
      error: (err: unknown) => log.error({ err }, 'A request failed'),
    },
  });
  function answer(request: IncomingMessage, response: ServerResponse, sent: MeteredContext): void {
    if (!wantsPlayground(request)) return void yoga(request, response, { sent });
    servePlayground(request, response).catch((err: unknown) => {
      log.error({ err }, 'The playground could not be served');
      response.writeHead(500).end();
    });
  }
  return (request, response) => {
    if (handleCors(request, response, services.config)) return;
    const context = contextOf(request, response, services);
    void whenReady(engine.accounts.ofSender(context), (account) =>
      account.share.run(() => request.socket.destroyed || answer(request, response, { ...context, account })),
    );
  };
}
