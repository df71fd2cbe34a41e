import type { Reasons } from '../refusals.ts';

export const reasons: Reasons = {
  TOO_FAST: ({ seconds }) => ({
    en: `Too many tries. Try again in ${seconds} s.`,
    ru: `Слишком много попыток. Повторите через ${seconds} с.`,
    zh: `尝试次数过多，请在 ${seconds} 秒后重试。`,
  }),
};
