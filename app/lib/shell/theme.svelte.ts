import { recall, remember } from '../storage.ts';

let current = $state(recall('theme') ?? 'system');

/** "light", "dark" or "system". */
export const theme = {
  get current() {
    return current;
  },
  set current(chosen: string) {
    current = chosen;
    remember('theme', chosen);
  },
};
