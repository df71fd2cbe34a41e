import { toast } from '../ui/overlays/toasts.svelte.ts';
import type { Document } from './graphql.ts';
import { asRefusal, type Refusal } from './refusal.ts';
import { request, type Sending } from './request.ts';

/**
 * `run` gives the result, or undefined when refused or while an earlier run is still under way.
 * A refusal is shown as a toast, unless `inline` says that the caller shows `error` itself.
 */
export function mutation<Data, Variables>(
  document: Document<Data, Variables>,
  { inline = false, ...sending }: Sending & { inline?: boolean } = {},
) {
  let pending = $state(false);
  let error = $state.raw<Refusal>();

  return {
    get pending() {
      return pending;
    },
    get error() {
      return error;
    },
    reset() {
      error = undefined;
    },
    async run(variables: Variables): Promise<Data | undefined> {
      if (pending) return undefined;
      [pending, error] = [true, undefined];
      try {
        return await request(document, variables, sending);
      } catch (thrown) {
        error = asRefusal(thrown);
        if (!inline) toast(error.text, 'danger');
        return undefined;
      } finally {
        pending = false;
      }
    },
  };
}
