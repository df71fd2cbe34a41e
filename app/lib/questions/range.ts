import type { Asked } from './fields.ts';
import { formatPlain, withUnit } from './numbers.ts';
import { t } from './questions.messages.ts';

function ends(question: Asked): string {
  const { min, max, unit } = question;
  if (min !== null && max !== null) return t.between(formatPlain(min), withUnit(question, max));
  if (min !== null) return t.atLeast(withUnit(question, min));
  if (max !== null) return t.atMost(withUnit(question, max));
  return unit ? `${t.anyNumber} (${unit})` : t.anyNumber;
}

/** Which numbers a question takes. */
export const rangeInWords = (question: Asked): string =>
  ends(question) +
  (question.step !== null && question.step !== 1 ? t.inSteps(formatPlain(question.step)) : '');
