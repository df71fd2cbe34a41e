import { GraphQLError } from 'graphql';
import { refusalIn } from '../platform/database-errors.ts';
import type { Log } from '../platform/log.ts';

/** What a client is told of an error. Only a refusal's text, or GraphQL's own about the request, gets through. */
export function presentError(error: unknown, log: Log): GraphQLError {
  const located = error instanceof GraphQLError ? error : undefined;
  const cause = located?.originalError ?? error;
  const present = (message: string, extensions: Record<string, unknown>) => {
    const presented = new GraphQLError(message, { path: located?.path, extensions });
    return Object.assign(presented, { locations: located?.locations });
  };

  const refusal = refusalIn(cause);
  if (refusal) return present(refusal.message, { ...refusal.details, code: refusal.code });
  // An error with no path arose before any resolver ran: it is about the document or its variables.
  if (located && !located.path) return present(located.message, { code: 'BAD_INPUT', ...located.extensions });
  log.error({ err: cause, path: located?.path?.join('.') }, 'An operation failed');
  return present('Something went wrong on the server.', { code: 'INTERNAL_SERVER_ERROR' });
}
