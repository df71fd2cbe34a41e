import { type Language, language } from '../i18n/language.svelte.ts';

/** The reader's language, as the API's `Language` names it. */
export const apiLanguage = () => language.current.toUpperCase() as Uppercase<Language>;
