import type { Reasons } from '$lib/i18n/index.ts';

export const reasons = {
  UNMATCHED_STUDENTS: {
    en: 'Some students lack what the file matches them by. The list above now shows who.',
    ru: 'У некоторых студентов нет данных для сопоставления. Теперь они перечислены выше.',
    zh: '部分学生缺少用于匹配的信息，名单已显示在上方。',
  },
} satisfies Reasons;
