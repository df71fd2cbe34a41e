import type { Refusal } from '../api/index.ts';
import { messages, pluralEn, pluralRu } from '../i18n/index.ts';

export const t = messages({
  plan: { en: 'Plan', ru: 'План', zh: '教案' },
  plans: { en: 'Plans', ru: 'Планы', zh: '教案' },
  noPlan: { en: 'No plan', ru: 'Без плана', zh: '不用教案' },
  steps: { en: 'Steps', ru: 'Шаги', zh: '步骤' },
  stepCount: (count: number) => ({
    en: pluralEn(count, 'step', 'steps'),
    ru: pluralRu(count, 'шаг', 'шага', 'шагов'),
    zh: `${count} 个步骤`,
  }),
  minutes: (count: number) => ({ en: `${count} min`, ru: `${count} мин`, zh: `${count} 分钟` }),
  notes: { en: 'Your notes', ru: 'Ваши заметки', zh: '教师备注' },
  inStep: (number: number | string, text: string) => ({
    en: `Step ${number}: ${text}`,
    ru: `Шаг ${number}: ${text}`,
    zh: `第 ${number} 步：${text}`,
  }),
});

/** A refusal of a plan, with the step that it concerns. */
export const causeOf = ({ text, blanks: { step } }: Refusal): string => (step ? t.inStep(step, text) : text);
