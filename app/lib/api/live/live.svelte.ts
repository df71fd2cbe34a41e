import { stringifyDocument } from '@urql/core';
import { untrack } from 'svelte';
import type { Document } from '../graphql.ts';
import { type Refusal, refusalFrom } from '../refusal.ts';
import { socket } from './socket.svelte.ts';

const RESUBSCRIBE_AFTER_MS = 1500;
const FINAL_CODES = new Set(['NOT_FOUND', 'FORBIDDEN', 'BAD_INPUT']);

/**
 * Follows a subscription for as long as the calling component lives, through any loss of connection; null
 * variables follow nothing. With `versionOf`, it never steps back to an older state.
 */
export function live<Data, Variables>(
  document: Document<Data, Variables>,
  variables: () => NoInfer<Variables> | null = () => ({}) as Variables,
  { versionOf }: { versionOf?: (data: Data) => number } = {},
) {
  let data = $state.raw<Data>();
  let error = $state.raw<Refusal>();
  let attempt = $state(0);
  const key = $derived(JSON.stringify(variables()));

  function offer(next: Data) {
    error = undefined;
    if (!data || !versionOf || versionOf(next) >= versionOf(data)) data = next;
  }

  $effect(() => {
    void key;
    [data, error] = [undefined, undefined];
  });

  $effect(() => {
    void [key, attempt];
    const asked = untrack(variables);
    if (asked === null) return;
    let over = false;
    let timer: ReturnType<typeof setTimeout> | undefined;

    // A subscription also ends when access does. Subscribing again finds out which it was.
    async function ended(cause?: { message: string }) {
      if (over) return;
      over = true;
      const refusal = cause && (await refusalFrom(cause));
      if (refusal && FINAL_CODES.has(refusal.code)) [data, error] = [undefined, refusal];
      else {
        if (!data) error = refusal;
        timer = setTimeout(() => attempt++, RESUBSCRIBE_AFTER_MS);
      }
    }

    const unsubscribe = socket.subscribe<Data>(
      { query: stringifyDocument(document), variables: asked as Record<string, unknown> },
      {
        next: (frame) => (frame.errors?.[0] ? ended(frame.errors[0]) : frame.data && offer(frame.data)),
        error: (cause) => ended(Array.isArray(cause) ? cause[0] : offline),
        complete: () => ended(),
      },
    );
    return () => {
      over = true;
      clearTimeout(timer);
      unsubscribe();
    };
  });

  return {
    get data() {
      return data;
    },
    get error() {
      return error;
    },
    refresh: () => attempt++,
    /** Shows a state learnt another way, such as a mutation's answer, unless a newer one is on show. */
    offer,
  };
}

const offline = { message: 'The socket closed.', extensions: { code: 'OFFLINE' } };
