import type { GraphQLSchema } from 'graphql';
import type { Services } from '../services.ts';
import { Compiler } from './compiling/compiler.ts';
import { Accounts } from './limits/accounts.ts';
import { Admission } from './limits/admission.ts';
import { meterFields } from './limits/metered-fields.ts';
import { Documents } from './documents.ts';
import { Executor } from './executor.ts';

/** What the HTTP endpoint and the socket endpoint share. */
export interface Engine {
  readonly schema: GraphQLSchema;
  readonly documents: Documents;
  readonly accounts: Accounts;
  readonly admission: Admission;
  readonly executor: Executor;
}

export function createEngine(
  schema: GraphQLSchema,
  services: Services,
  { compileAfter, anyShape }: { compileAfter?: number; anyShape?: boolean },
): Engine {
  const { log, limits } = services;
  meterFields(schema);
  const accounts = new Accounts(services);
  const admission = new Admission(limits, anyShape);
  const documents = new Documents(schema, log, anyShape);
  const executor = new Executor(log, {
    accounts,
    admission,
    documents,
    compiler: new Compiler(compileAfter),
  });
  return { schema, documents, accounts, admission, executor };
}
