import { type ExecutionResult, GraphQLError, Kind } from 'graphql';
import { refusalIn } from '../platform/database/errors.ts';
import type { Log } from '../platform/log.ts';
import { sumBy } from '../platform/structures/collections.ts';

/** In one answer. Enough for a refusal of each of as many aliased mutations as are allowed. */
const MAX_ERRORS = 101;
/** Each error repeats the aliases on its path, however long they are. */
const MAX_PATH_CHARACTERS = 64 * 1024;
/** GraphQL's own messages quote the value that does not fit, which can be a whole file. */
const MAX_MESSAGE_LENGTH = 600;

const shortened = (text: string) =>
  text.length > MAX_MESSAGE_LENGTH
    ? `${text.slice(0, MAX_MESSAGE_LENGTH / 2)}…${text.slice(-MAX_MESSAGE_LENGTH / 2)}`
    : text;

/** It arose before any resolver ran, or points at an argument's value: the document or its variables are at fault. */
const isAboutRequest = ({ path, nodes }: GraphQLError) =>
  !path || (nodes?.some(({ kind }) => kind !== Kind.FIELD) ?? false);

/** Keeps only the errors that are worth sending. */
export function withFirstErrors(result: ExecutionResult): ExecutionResult {
  if (!result.errors) return result;
  let characters = 0;
  const errors = result.errors.slice(0, MAX_ERRORS).filter(({ path = [] }) => {
    const fits = characters <= MAX_PATH_CHARACTERS;
    characters += sumBy(path, (key) => String(key).length);
    return fits;
  });
  return { ...result, errors };
}

/** The error goes through `presentError` later, whatever it is. */
export const failure = (error: unknown): ExecutionResult => ({ data: null, errors: [error as GraphQLError] });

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
  if (located && isAboutRequest(located))
    return present(shortened(located.message), { code: 'BAD_INPUT', ...located.extensions });
  log.error({ err: cause, path: located?.path?.join('.') }, 'An operation failed');
  return present('Something went wrong on the server.', { code: 'INTERNAL_SERVER_ERROR' });
}

export const presented = (result: ExecutionResult, log: Log): ExecutionResult =>
  result.errors ? { ...result, errors: result.errors.map((error) => presentError(error, log)) } : result;
