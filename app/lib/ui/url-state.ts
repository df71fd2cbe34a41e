import { goto } from '$app/navigation';
import { navigating, page } from '$app/state';

/** A filter or a tab that is kept in the address, so that it outlasts a reload and Back. Empty if there is none. */
export const urlParam = (name: string): string => page.url.searchParams.get(name) ?? '';

/** This page's address with these changes. An empty value is left out. */
export function urlWith(changes: Record<string, string>): string {
  const url = new URL(page.url);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.pathname + url.search + url.hash;
}

/** What the address does not show yet. A later change would otherwise cancel it. */
let pending: Record<string, string> = {};

/** Adds no step for Back to go through. */
export async function setUrlParams(changes: Record<string, string>): Promise<void> {
  // A search that settles late must not call back someone who is leaving.
  if (navigating.to && navigating.to.url.pathname !== page.url.pathname) return;
  const all = (pending = { ...pending, ...changes });
  await goto(urlWith(all), { replaceState: true, keepFocus: true, noScroll: true });
  if (pending === all) pending = {};
}
