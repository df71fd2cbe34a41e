import {
  Client,
  type CombinedError,
  fetchExchange,
  makeOperation,
  type Operation,
  subscriptionExchange,
} from '@urql/core';
import { retryExchange } from '@urql/exchange-retry';
import { overSocket } from './live/over-socket.ts';
import { isConnected } from './live/socket.svelte.ts';
import { credentials } from './test-student.ts';

const RESENDS = 5;
const OUTCOME_UNKNOWN = new Set<unknown>([undefined, 'UNAVAILABLE']);
const FINAL = new Set<unknown>(['NOT_FOUND', 'FORBIDDEN', 'BAD_INPUT']);

/** What the app adds to an operation's context. */
export interface Handling {
  /** The server does it once, however often it arrives. */
  readonly repeatable?: boolean;
  /** For its first sending. A resend goes by HTTP, which needs no socket. */
  readonly prefersSocket?: boolean;
  /** Told why a subscription has ended, before it is opened again. */
  readonly onRetry?: (error: CombinedError) => void;
}

const handlingOf = ({ context }: Operation) => context as Handling & { retry?: { count: number } };

function deservesRetry(error: CombinedError, operation: Operation): boolean {
  const code = error.graphQLErrors[0]?.extensions.code;
  const { repeatable = false, retry } = handlingOf(operation);
  // A subscription also ends when access does. Subscribing again finds out which it was.
  if (operation.kind === 'subscription') return !FINAL.has(code);
  return repeatable && OUTCOME_UNKNOWN.has(code) && (retry?.count ?? 0) < RESENDS;
}

// No cache: what a page shows is either live or asked for afresh.
export const client = new Client({
  url: '/graphql',
  preferGetMethod: false,
  fetchOptions: { headers: credentials },
  exchanges: [
    retryExchange({
      initialDelayMs: 250,
      maxDelayMs: 3000,
      maxNumberAttempts: Infinity,
      retryIf: deservesRetry,
      retryWith(error, operation) {
        handlingOf(operation).onRetry?.(error);
        return makeOperation(operation.kind, operation, { prefersSocket: false });
      },
    }),
    subscriptionExchange({
      isSubscriptionOperation: (operation) =>
        operation.kind === 'subscription' || (!!handlingOf(operation).prefersSocket && isConnected()),
      forwardSubscription: overSocket,
    }),
    fetchExchange,
  ],
});
