import type { GraphQLSchema } from 'graphql';
import type { Platform } from '../platform/platform.ts';
import { Admission } from './admission.ts';
import { Documents } from './documents.ts';
import { Executor } from './executor.ts';

/** What the HTTP endpoint and the socket endpoint share. */
export interface Engine {
  readonly schema: GraphQLSchema;
  readonly documents: Documents;
  readonly executor: Executor;
}

export const createEngine = (
  schema: GraphQLSchema,
  { log, limits }: Platform,
  { compileAfter, anyShape }: { compileAfter?: number; anyShape?: boolean },
): Engine => ({
  schema,
  documents: new Documents(schema, log, anyShape),
  executor: new Executor(log, new Admission(limits, anyShape), compileAfter),
});
