import type { GraphQLSchema } from 'graphql';
import type { Log } from '../platform/log.ts';
import { Documents } from './documents.ts';
import { Executor } from './executor.ts';

/** What the HTTP endpoint and the socket endpoint share. */
export interface Engine {
  readonly schema: GraphQLSchema;
  readonly documents: Documents;
  readonly executor: Executor;
}

export const createEngine = (schema: GraphQLSchema, log: Log, compileAfter?: number): Engine => ({
  schema,
  documents: new Documents(schema),
  executor: new Executor(log, compileAfter),
});
