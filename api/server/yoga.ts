import type { GraphQLSchema } from 'graphql';
import { createYoga, type Plugin } from 'graphql-yoga';
import type { Services } from '../services.ts';
import { Compiler } from './compiling/compiler.ts';
import { GRAPHQL_PATH } from './credentials.ts';
import { boundedCaches, isKnownValid, useDocumentLimits } from './documents.ts';
import { presentError } from './errors.ts';
import { Executor } from './executor.ts';
import { type HttpContext, useHttpGuards } from './http/http-guards.ts';
import { Accounts } from './limits/accounts.ts';
import { Admission, type MeteredContext, type Operation } from './limits/admission.ts';
import { meterFields } from './limits/metered-fields.ts';

/** With no list of origins, Yoga names the one that asked. */
const CORS = {
  methods: ['GET', 'POST'],
  allowedHeaders: ['authorization', 'content-type'],
  credentials: false,
  maxAge: 7200,
};

/** Results come with their errors masked. Yoga's masking would put two more iterators round each subscription. */
const useExecutor = (executor: Executor): Plugin<MeteredContext> => ({
  onExecute: async ({ args, setResultAndStopExecution }) =>
    setResultAndStopExecution(await executor.execute(args as Operation)),
  onSubscribe: async ({ args, setResultAndStopExecution }) =>
    setResultAndStopExecution(await executor.subscribe(args as Operation)),
});

export type Engine = ReturnType<typeof createEngine>;

/** One Yoga, whose plugins serve HTTP, event streams and sockets alike. */
export function createEngine(
  schema: GraphQLSchema,
  services: Services,
  { compileAfter, anyShape }: { compileAfter?: number; anyShape?: boolean },
) {
  const { config, limits, log } = services;
  meterFields(schema);
  const accounts = new Accounts(services);
  const admission = new Admission(limits, anyShape);
  const executor = new Executor({ accounts, admission, compiler: new Compiler(compileAfter) });
  const caches = boundedCaches();
  function validDocument(text: string) {
    const document = caches.documentCache.get(text);
    return isKnownValid(document) ? document : undefined;
  }
  const admitDocument = (text: string, context: MeteredContext) =>
    validDocument(text) ? undefined : admission.admitNewDocument(context);

  const yoga = createYoga<HttpContext>({
    schema,
    graphqlEndpoint: GRAPHQL_PATH,
    plugins: [useDocumentLimits(log, anyShape), useExecutor(executor), useHttpGuards(admitDocument)],
    parserAndValidationCache: caches,
    maskedErrors: { maskError: (error) => presentError(error, log) },
    cors({ headers }) {
      const origin = headers.get('origin') ?? '';
      return config.allowedOrigins.includes(origin) && CORS;
    },
    // The limit depends on who sends, so useHttpGuards has it.
    maxRequestBodySize: false,
    multipart: false,
    graphiql: false,
    landingPage: false,
    // Yoga would log every refusal. presentError logs the faults.
    logging: false,
  });
  return { yoga, accounts, executor, validDocument, admitDocument };
}
