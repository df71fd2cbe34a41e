import { builder } from './builder.ts';

export const LanguageType = builder.enumType('Language', {
  description: 'A language that the server writes in.',
  values: {
    EN: { value: 'en', description: 'English.' },
    RU: { value: 'ru', description: 'Russian.' },
    ZH: { value: 'zh', description: 'Simplified Chinese.' },
  } as const,
});
