import { type AnyVariables, type CombinedError, createRequest } from '@urql/core';
import { untrack } from 'svelte';
import { client } from '../client.ts';
import type { Document } from '../graphql.ts';
import { type Refusal, refusalFrom } from '../refusal.ts';

let opened = 0;

interface Options<Frame, Data> {
  fill?: (frame: Frame) => Data;
  versionOf?: (data: NoInfer<Data>) => number;
}

/**
 * Follows a subscription for as long as the calling component lives, through any loss of connection; null
 * variables follow nothing. With `versionOf`, it never steps back to an older state. `fill` sees every frame in
 * order, and adds what it leaves out.
 */
export function live<Frame, Variables, Data = Frame>(
  document: Document<Frame, Variables>,
  variables: () => NoInfer<Variables> | null = () => ({}) as Variables,
  { versionOf, fill = (frame) => frame as unknown as Data }: Options<Frame, Data> = {},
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
    const { unsubscribe } = client
      .executeSubscription(
        // urql would join equal subscriptions, and the later one would miss the current state.
        { ...createRequest(document as Document<Frame, AnyVariables>, asked as AnyVariables), key: ++opened },
        {
          async onRetry(cause: CombinedError) {
            const refusal = await refusalFrom(cause);
            if (!over && !data) error = refusal;
          },
        },
      )
      .subscribe(async (result) => {
        if (!result.error) return result.data && offer(fill(result.data));
        const refusal = await refusalFrom(result.error);
        if (!over) [data, error] = [undefined, refusal];
      });
    return () => {
      over = true;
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
    /** Shows a state learnt another way, such as by a query, unless a newer one is on show. */
    offer,
  };
}
