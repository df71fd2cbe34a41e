import type { Reasons } from '$lib/i18n/index.ts';

export const reasons: Reasons = {
  NOTHING_TO_BANK: {
    en: 'Throw first: there is nothing to bank.',
    ru: 'Сначала бросьте кости: записывать пока нечего.',
    zh: '请先掷骰，现在没有可存的分数。',
  },
};
