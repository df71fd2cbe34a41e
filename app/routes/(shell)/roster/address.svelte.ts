// Filters live in the address, so that a reload, a bookmark and the Back button keep them.
import { goto } from '$app/navigation';
import { navigating, page } from '$app/state';
import { debounced } from '$lib/ui/fields/debounced.svelte.ts';
import { untrack } from 'svelte';

/** One parameter of the address. Empty stands for none. */
export function addressParameter(name: string) {
  const value = $derived(page.url.searchParams.get(name) ?? '');
  return {
    get current() {
      return value;
    },
    set current(next) {
      const url = new URL(navigating.to?.url ?? page.url);
      if (url.pathname !== page.url.pathname) return;
      if (next) url.searchParams.set(name, next);
      else url.searchParams.delete(name);
      void goto(url, { replaceState: true, keepFocus: true, noScroll: true });
    },
  };
}

/** A search box: `typed` is what it shows, and `current` what to ask for. */
export function addressSearch() {
  const parameter = addressParameter('search');
  let written = parameter.current;
  let typed = $state(written);
  const settled = debounced(() => typed.trim());

  $effect(() => {
    const text = settled.current;
    if (text !== written) untrack(() => (parameter.current = written = text));
  });
  $effect(() => {
    // A link has changed it.
    if (parameter.current !== written) typed = written = parameter.current;
  });

  return {
    get typed() {
      return typed;
    },
    set typed(text) {
      typed = text;
    },
    get current() {
      return parameter.current;
    },
  };
}
