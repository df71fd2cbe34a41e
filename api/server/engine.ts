import type { GraphQLSchema } from 'graphql';
import type { Platform } from '../platform/platform.ts';
import { Admission } from './limits/admission.ts';
import { Documents } from './documents.ts';
import { Executor } from './executor.ts';

/** What the HTTP endpoint and the socket endpoint share. */
export interface Engine {
  readonly schema: GraphQLSchema;
  readonly documents: Documents;
  readonly admission: Admission;
  readonly executor: Executor;
}

export function createEngine(
  schema: GraphQLSchema,
  { log, limits }: Platform,
  { compileAfter, anyShape }: { compileAfter?: number; anyShape?: boolean },
): Engine {
  const admission = new Admission(limits, anyShape);
  const documents = new Documents(schema, log, anyShape);
  return { schema, documents, admission, executor: new Executor(log, admission, compileAfter) };
}
