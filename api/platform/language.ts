/** The languages of the texts that the server writes for people: files, and what ships with it. */
export const LANGUAGES = ['en', 'ru', 'zh'] as const;

export type Language = (typeof LANGUAGES)[number];

export type Translation = Readonly<Record<Language, string>>;
