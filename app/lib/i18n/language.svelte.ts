import { recall, remember } from '../storage.ts';

/** Each language by its own name. */
export const LANGUAGES = { en: 'English', ru: 'Русский', zh: '中文' } as const;
export type Language = keyof typeof LANGUAGES;

const isLanguage = (code: string | null | undefined): code is Language =>
  !!code && Object.hasOwn(LANGUAGES, code);

const preferred = () =>
  [recall('language'), ...(globalThis.navigator?.languages ?? []).map((tag) => tag.split('-')[0])].find(
    isLanguage,
  );

let current = $state<Language>(preferred() ?? 'en');

// The projector has no switch of its own, and follows the one in the teacher's other window.
globalThis.addEventListener?.('storage', () => (current = preferred() ?? current));

export const language = {
  get current() {
    return current;
  },
  set current(chosen: Language) {
    current = chosen;
    remember('language', chosen);
  },
};
