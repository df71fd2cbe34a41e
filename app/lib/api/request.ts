import { type AnyVariables, Client, createRequest, fetchExchange } from '@urql/core';
import type { Document } from './graphql.ts';
import { asRefusal, Refusal, refusalFrom } from './refusal.ts';
import { credentials } from './test-student.ts';

const RESEND_DELAYS_MS = [300, 700, 1500, 3000, 3000];
const COMMAND_WITHIN_MS = 5000;
const QUERY_WITHIN_MS = 30_000;

// No cache: what a page shows is either live or asked for afresh.
const client = new Client({
  url: '/graphql',
  exchanges: [fetchExchange],
  preferGetMethod: false,
  fetchOptions: { headers: credentials },
});

const fetchWithin =
  (ms: number): typeof fetch =>
  (url, init) => {
    const deadline = new AbortController();
    setTimeout(() => deadline.abort(), ms);
    return fetch(url, { ...init, signal: deadline.signal });
  };

async function send<Data>(document: Document<Data, never>, variables: AnyVariables, fetcher?: typeof fetch) {
  const operation = client.createRequestOperation(
    isMutation(document) ? 'mutation' : 'query',
    createRequest(document as Document<Data, AnyVariables>, variables),
    { fetch: fetcher },
  );
  const { data, error } = await client.executeRequestOperation(operation);
  if (error?.graphQLErrors[0]) throw await refusalFrom(error.graphQLErrors[0]);
  if (error || !data) throw new Refusal('OFFLINE');
  return data;
}

const isMutation = ({ definitions }: Document<unknown, never>) =>
  definitions.some((definition) => 'operation' in definition && definition.operation === 'mutation');

/** The server does a command that names a version or a requestId once, however often it arrives. */
const isRepeatable = (variables: unknown): boolean =>
  typeof variables === 'object' &&
  variables !== null &&
  Object.entries(variables).some(([name, value]) =>
    name === 'input' ? isRepeatable(value) : (name === 'version' || name === 'requestId') && value != null,
  );

/** Runs a query or a mutation, and throws a Refusal. A repeatable command is resent until its outcome is known. */
export async function request<Data, Variables>(
  document: Document<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  const sendOnce = (fetcher?: typeof fetch) =>
    send(document as Document<Data, never>, variables as AnyVariables, fetcher);
  if (!isMutation(document as Document<Data, never>)) return sendOnce(fetchWithin(QUERY_WITHIN_MS));
  if (!isRepeatable(variables)) return sendOnce();

  for (const delay of RESEND_DELAYS_MS) {
    try {
      return await sendOnce(fetchWithin(COMMAND_WITHIN_MS));
    } catch (error) {
      if (!asRefusal(error).outcomeUnknown) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return sendOnce(fetchWithin(COMMAND_WITHIN_MS));
}

/** An id for `requestId`. Browsers withhold crypto.randomUUID over plain http. */
export const newRequestId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');
