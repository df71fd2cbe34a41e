import { initGraphQLTada } from 'gql.tada';
import type { introspection } from './schema.generated.d.ts';

/** Parses a document and infers its result and variables from schema.graphql. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  scalars: {
    DateTime: string;
    ID: string;
    RuleValues: Record<string, number | boolean | string>;
    StepSettings: Record<string, unknown>;
  };
  disableMasking: true;
}>();

export type Role = ReturnType<typeof graphql.scalar<'Role'>>;
export type { ResultOf, TadaDocumentNode as Document, VariablesOf } from 'gql.tada';
