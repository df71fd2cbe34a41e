import { untrack } from 'svelte';
import type { Document } from './graphql.ts';
import { asRefusal, type Refusal } from './refusal.ts';
import { request, type Sending } from './request.ts';
import { connection } from './live/socket.svelte.ts';

/** Something asked of the server. `<Loaded>` shows its states. */
export interface Resource<Data> {
  readonly data: Data | undefined;
  readonly error: Refusal | undefined;
  refresh(): unknown;
}

/**
 * Asks now, whenever the variables change, and when a lost connection is back; null variables ask nothing.
 * The last answer stays on show until the next arrives. Call it while a component is being created.
 */
export function query<Data, Variables>(
  document: Document<Data, Variables>,
  variables: () => NoInfer<Variables> | null = () => ({}) as Variables,
  sending: Sending = {},
) {
  return resource(variables, (asked) => request(document, asked, sending));
}

export function resource<Data, Variables>(
  variables: () => Variables | null,
  load: (variables: Variables) => Promise<Data>,
) {
  let data = $state.raw<Data>();
  let error = $state.raw<Refusal>();
  let loading = $state(false);
  let latest = 0;
  const key = $derived(JSON.stringify(variables()));

  async function refresh() {
    const ticket = ++latest;
    const asked = variables();
    loading = asked !== null;
    try {
      const answer = asked === null ? undefined : await load(asked);
      if (ticket === latest) [data, error] = [answer, undefined];
    } catch (thrown) {
      if (ticket === latest) error = asRefusal(thrown);
    }
    if (ticket === latest) loading = false;
  }

  $effect(() => {
    void [key, connection.recoveries];
    untrack(refresh);
  });

  return {
    get data() {
      return data;
    },
    get error() {
      return error;
    },
    get loading() {
      return loading;
    },
    refresh,
  };
}
