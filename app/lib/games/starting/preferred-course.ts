import { getContext, setContext } from 'svelte';

const KEY = Symbol('preferred course');

/** Has the pickers of people below this component offer a course's students first. */
export const preferCourse = (id: () => string | null): void => void setContext(KEY, id);

export const preferredCourse = (): (() => string | null) => getContext(KEY) ?? (() => null);
