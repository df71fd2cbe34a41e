// Filters and tabs to bind to. They live in the address, so that a reload, a bookmark and Back keep them.
import { untrack } from 'svelte';
import { debounced } from './fields/debounced.svelte.ts';
import { setUrlParams, urlParam } from './url-state.ts';

function urlValue<Value>(name: string, read: (text: string) => Value, write: (value: Value) => string) {
  const stored = $derived(urlParam(name));
  // Set at once, since the address follows a moment later and a second press must see the first.
  let text = $derived(stored);
  return {
    get current() {
      return read(text);
    },
    set current(value) {
      text = write(value);
      void setUrlParams({ [name]: text });
    },
  };
}

/** Empty stands for none. */
export const urlText = (name: string) => urlValue(name, String, String);

export const urlFlag = (name: string) =>
  urlValue<boolean | undefined>(
    name,
    (text) => text === '1',
    (on) => (on ? '1' : ''),
  );

/** Undefined until one is chosen, and for an address that names something not on offer. */
export const urlChoice = <Value extends string | number>(name: string, offered: () => readonly Value[]) =>
  urlValue<Value | undefined>(
    name,
    (text) => offered().find((value) => String(value) === text),
    (value) => String(value ?? ''),
  );

/** A choice about the thing with this id, which lapses with it, as a debrief's does when the next round ends. */
export function urlTextWithin(name: string, id: () => string) {
  const prefix = $derived(`${id().slice(-6)}.`);
  return urlValue(
    name,
    (text) => (text.startsWith(prefix) ? text.slice(prefix.length) : ''),
    (value) => value && prefix + value,
  );
}

/** A search box: `typed` is what it shows, and `current` what to ask for. */
export function urlSearch() {
  const parameter = urlText('search');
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
