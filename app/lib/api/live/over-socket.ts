import type { SubscriptionForwarder } from '@urql/core';
import { socket } from './socket.svelte.ts';

export const COMMAND_WITHIN_MS = 5000;

/** Runs an operation of urql's on the socket. Whatever ends it early is one error, which urql may retry. */
export const overSocket: SubscriptionForwarder = ({ query = '', variables, operationName }, { kind }) => ({
  subscribe(sink) {
    const lost = () => sink.error(new Error('No answer came over the socket.'));
    const hasOneAnswer = kind !== 'subscription';
    // Left to itself, graphql-ws would keep a move until the socket is back.
    const stopWatching = hasOneAnswer ? socket.on('closed', lost) : undefined;
    const timer = hasOneAnswer ? setTimeout(lost, COMMAND_WITHIN_MS) : undefined;
    const stop = socket.subscribe(
      { query, variables, operationName },
      {
        next({ data, errors }) {
          if (errors) return sink.error(errors);
          sink.next({ data });
          if (hasOneAnswer) sink.complete();
        },
        error: (cause) => (Array.isArray(cause) ? sink.error(cause) : lost()),
        complete: lost,
      },
    );
    return {
      unsubscribe() {
        stopWatching?.();
        clearTimeout(timer);
        stop();
      },
    };
  },
});
