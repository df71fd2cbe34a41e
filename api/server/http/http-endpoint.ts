import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { ExecutionResult } from 'graphql';
import { createYoga, type Plugin } from 'graphql-yoga';
import type { Context } from '../../graphql/context.ts';
import { sha256 } from '../../platform/secrets.ts';
import type { Services } from '../../services.ts';
import type { Operation } from '../limits/admission.ts';
import {
  bearerToken,
  browserMark,
  markCookie,
  clientOf,
  cookieToken,
  GRAPHQL_PATH,
  isOwnPage,
  sessionCookie,
} from '../credentials.ts';
import type { Engine } from '../engine.ts';
import { presentError } from '../errors.ts';
import { readOperation } from './request-body.ts';
import { servePlayground, wantsPlayground } from '../playground/page.ts';

interface NodeContext {
  req: IncomingMessage;
  res: ServerResponse;
}

function contextOf({ req, res }: NodeContext, services: Services): Context {
  const bearer = bearerToken(req.headers.authorization);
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
    client: { ...clientOf(req, services), ...(usesCookie && { setCookie, browserMark: browserMark(req) }) },
    tokenHash: token === null ? null : sha256(token),
    viewer: null,
  };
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
): Plugin<Context, NodeContext> => ({
  onRequestParse({ request, serverContext, setRequestParser }) {
    if (request.method !== 'POST') return;
    const sender = () => services.roster.sessions.viewerOf(contextOf(serverContext, services).tokenHash);
    setRequestParser(() => readOperation(serverContext.req, sender));
  },
  onParams({ params: { query }, context }) {
    if (typeof query !== 'string' || documents.isKnownValid(query)) return;
    return admission.admitNewDocument(contextOf(context, services)).catch((error: unknown) => {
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
    setExecuteFn(async (args) => markBadRequest(await executor.execute(args as Operation))),
  onSubscribe: ({ setSubscribeFn }) => setSubscribeFn((args) => executor.subscribe(args as Operation)),
});

/** Queries and mutations as JSON, and subscriptions as server-sent events. */
export function createHttpEndpoint(services: Services, engine: Engine): RequestListener {
  const { log } = services;
  const yoga = createYoga<NodeContext, Context>({
    schema: engine.schema,
    graphqlEndpoint: GRAPHQL_PATH,
    context: (node) => contextOf(node, services),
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
  return (request, response) => {
    if (!wantsPlayground(request)) return void yoga(request, response);
    servePlayground(request, response).catch((err: unknown) => {
      log.error({ err }, 'The playground could not be served');
      response.writeHead(500).end();
    });
  };
}
