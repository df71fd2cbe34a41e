import { type Language, language } from './language.svelte.ts';

export type Translation = Record<Language, string>;
type Message = Translation | ((...blanks: never[]) => Translation);

type Translated<Source> = {
  readonly [Key in keyof Source]: Source[Key] extends (...blanks: infer Blanks) => Translation
    ? (...blanks: Blanks) => string
    : string;
};

/**
 * A feature's texts, each in every language. A text is read as `t.title`, and one with blanks is called,
 * as `t.cards(3)`. Both follow the language switch wherever Svelte tracks reads.
 */
export function messages<Source extends Record<string, Message>>(source: Source): Translated<Source> {
  const translated = {};
  for (const [key, message] of Object.entries<Message>(source)) {
    const get =
      typeof message === 'function'
        ? () =>
            (...blanks: never[]) =>
              message(...blanks)[language.current]
        : () => message[language.current];
    Object.defineProperty(translated, key, { get, enumerable: true });
  }
  return translated as Translated<Source>;
}

/** The text under a name that came from the server, which may know more names than the app. */
export const textFor = (texts: Partial<Record<string, string>>, name: string): string | undefined =>
  texts[name];
