import { getContext, setContext } from 'svelte';

const KEY = Symbol('preferred course');

/** Below this component, pickers offer a course's students first, and a game belongs to it if it can. */
export const preferCourse = (id: () => string | null): void => void setContext(KEY, id);

export const preferredCourse = (): (() => string | null) => getContext(KEY) ?? (() => null);
