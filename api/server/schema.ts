import type { GraphQLSchema } from 'graphql';
import '../bots/graphql.ts';
import '../courses/copying/graphql.ts';
import '../courses/graphql/index.ts';
import '../courses/links/graphql.ts';
import '../demo/graphql.ts';
import '../games/registry.ts';
import { builder } from '../graphql/builder.ts';
import '../homework/graphql/index.ts';
import '../lessons/graphql/index.ts';
import '../lessons/plans/graphql/index.ts';
import '../play/graphql/index.ts';
import '../review/graphql/index.ts';
import '../roster/graphql/index.ts';
import '../strategies/graphql/index.ts';
import './server-info.ts';
import { limitTokens } from './token-limits.ts';

/** Deny by default: a root field that does not say who may use it stops the server from starting. */
function requireScopes(built: GraphQLSchema): GraphQLSchema {
  for (const root of [built.getQueryType(), built.getMutationType(), built.getSubscriptionType()]) {
    for (const { name, extensions } of Object.values(root?.getFields() ?? {})) {
      if (!('authScopes' in Object(extensions.pothosOptions)))
        throw new Error(`${root?.name}.${name} has no authScopes`);
    }
  }
  return built;
}

export const schema = limitTokens(requireScopes(builder.toSchema()));
