import SchemaBuilder from '@pothos/core';
import PrismaPlugin from '@pothos/plugin-prisma';
import ScopeAuthPlugin from '@pothos/plugin-scope-auth';
import { GraphQLError } from 'graphql';
import type PrismaTypes from '../generated/pothos.ts';
import { getDatamodel } from '../generated/pothos.ts';
import type { Load } from '../platform/limits/workload.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Role } from '../roster/people/person.ts';
import { type Context, signInFirst } from './context.ts';

declare module 'graphql' {
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    /** How many calls of this field one person may have under way. A field that says nothing is `ordinary`. */
    load?: Load;
  }
}

interface Types {
  Context: Context;
  PrismaTypes: PrismaTypes;
  DefaultFieldNullability: false;
  /** Pothos caches these for an operation's whole life, so they guard root fields only. A secret takes a function. */
  AuthScopes: { anyone: boolean; signedIn: boolean; anyRole: readonly Role[] };
  Scalars: {
    ID: { Input: string; Output: string };
    DateTime: { Input: Date; Output: Date | number };
    StepSettings: { Input: unknown; Output: Readonly<Record<string, unknown>> };
    RuleValues: { Input: never; Output: Readonly<Record<string, number | boolean | string>> };
  };
}

export const builder = new SchemaBuilder<Types>({
  plugins: [ScopeAuthPlugin, PrismaPlugin],
  defaultFieldNullability: false,
  prisma: { client: ({ services }) => services.database.prisma, dmmf: getDatamodel() },
  scopeAuth: {
    authorizeOnSubscribe: true,
    authScopes: ({ viewer }) => ({
      anyone: true,
      signedIn: viewer !== null,
      anyRole: (roles) => roles.some((role) => viewer?.roles.includes(role)),
    }),
    unauthorizedError: (_parent, { viewer }) =>
      viewer ? new Refusal('FORBIDDEN', 'None of your roles allows this.') : signInFirst(),
  },
});

export const ANYONE = { anyone: true };
export const SIGNED_IN = { signedIn: true };
export const anyRole = (...roles: Role[]) => ({ anyRole: roles });

// Pothos asks for an error even where it then answers null, and making one costs more than the rest of a frame.
const UNUSED_ERROR = new Refusal('FORBIDDEN', 'This is hidden.');

/** For a field whose authScopes hide it: a hidden value is null, not an error. */
export const NULL_WHEN_HIDDEN = {
  nullable: true,
  unauthorizedError: () => UNUSED_ERROR,
  unauthorizedResolver: () => null,
} as const;

builder.queryType({ description: 'A value that the viewer may not see is null, not an error.' });
builder.mutationType({
  description: 'A refusal is an error with a stable `extensions.code`, and changes nothing.',
});
builder.subscriptionType({
  description: 'Each sends the current state first, may skip versions, and ends when access ends.',
});

builder.scalarType('RuleValues', {
  description: "All of a game's house rules as a JSON object, which is valid as that game's rules input.",
  serialize: (rules) => rules,
});

const INSTANT = /^([1-9]\d{3}-\d\d-\d\d)T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/i;

/** Stricter than `Date.parse`, which takes a time with no offset for the server's own, and 30 February for March. */
function isInstant(text: string): boolean {
  const day = INSTANT.exec(text)?.[1];
  return !!day && !Number.isNaN(Date.parse(text)) && new Date(day).toISOString().startsWith(day);
}

builder.scalarType('DateTime', {
  description: 'An instant in ISO 8601, such as 2026-09-01T08:30:00.000Z. An input must state its offset.',
  serialize: (instant) => new Date(instant).toISOString(),
  parseValue(text) {
    if (typeof text === 'string' && isInstant(text)) return new Date(text);
    throw new GraphQLError(
      'A DateTime is an ISO 8601 date and time with its offset, such as 2026-09-01T08:30:00Z or 2026-09-01T11:30+03:00.',
    );
  },
});
