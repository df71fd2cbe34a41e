import { type AnyVariables, createRequest } from '@urql/core';
import { client, type Handling } from './client.ts';
import type { Document } from './graphql.ts';
import { COMMAND_WITHIN_MS } from './live/over-socket.ts';
import { refusalFrom } from './refusal.ts';

const QUERY_WITHIN_MS = 30_000;

const fetchWithin =
  (ms: number): typeof fetch =>
  (url, init) => {
    const deadline = new AbortController();
    setTimeout(() => deadline.abort(), ms);
    return fetch(url, { ...init, signal: deadline.signal });
  };

const isMutation = ({ definitions }: Document<unknown, AnyVariables>) =>
  definitions.some((definition) => 'operation' in definition && definition.operation === 'mutation');

/** The server does a command that names a version or a requestId once, however often it arrives. */
const isRepeatable = (variables: unknown): boolean =>
  typeof variables === 'object' &&
  variables !== null &&
  Object.entries(variables).some(([name, value]) =>
    name === 'input' ? isRepeatable(value) : (name === 'version' || name === 'requestId') && value != null,
  );

/** The socket is for what a whole class sends in every game, which must be safe to send twice. */
export type Sending = Pick<Handling, 'prefersSocket'>;

/** Runs a query or a mutation, and throws a Refusal. A repeatable command is resent until its outcome is known. */
export async function request<Data, Variables>(
  typed: Document<Data, Variables>,
  variables: NoInfer<Variables>,
  { prefersSocket = false }: Sending = {},
): Promise<Data> {
  const document = typed as Document<Data, AnyVariables>;
  const kind = isMutation(document) ? 'mutation' : 'query';
  const repeatable = prefersSocket || (kind === 'mutation' && isRepeatable(variables));
  const patience = kind === 'query' ? QUERY_WITHIN_MS : repeatable && COMMAND_WITHIN_MS;
  const { data, error } = await client.executeRequestOperation(
    client.createRequestOperation(kind, createRequest(document, variables as AnyVariables), {
      repeatable,
      prefersSocket,
      fetch: patience ? fetchWithin(patience) : undefined,
    }),
  );
  if (error || !data) throw await refusalFrom(error);
  return data;
}

/** An id for `requestId`. Browsers withhold crypto.randomUUID over plain http. */
export const newRequestId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');
