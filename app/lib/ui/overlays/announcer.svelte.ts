import { untrack } from 'svelte';

const KEPT = 4;

export const announcements = $state<{ id: number; text: string }[]>([]);
let lastId = 0;

/** Has screen readers say the text. Each is a new node in a live region, so a repeat is read too. */
export function announce(text: string): void {
  untrack(() => {
    announcements.push({ id: ++lastId, text });
    if (announcements.length > KEPT) announcements.shift();
  });
}
