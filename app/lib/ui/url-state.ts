import { goto } from '$app/navigation';
import { page } from '$app/state';

/** A filter or a tab that is kept in the address, so that it outlasts a reload and Back. Empty if there is none. */
export const urlParam = (name: string): string => page.url.searchParams.get(name) ?? '';

/** This page's address with these changes. An empty value is left out. */
export function urlWith(changes: Record<string, string>): string {
  const url = new URL(page.url);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.pathname + url.search;
}

/** Adds no step for Back to go through. */
export const setUrlParams = (changes: Record<string, string>): Promise<void> =>
  goto(urlWith(changes), { replaceState: true, keepFocus: true, noScroll: true });
