import { formatNumber } from '../i18n/index.ts';
import type { Asked } from './fields.ts';

export const letterOf = (place: number): string => String.fromCharCode(65 + place);

export const formatPlain = (value: number, digits = 6): string =>
  formatNumber(value, { maximumFractionDigits: digits }).replace('-', '−');

export function withUnit({ unit }: Pick<Asked, 'unit'>, value: number, digits = 6): string {
  if (unit === '%') return formatNumber(value / 100, { style: 'percent', maximumFractionDigits: digits });
  return unit ? `${formatPlain(value, digits)} ${unit}` : formatPlain(value, digits);
}

export const answerInWords = (question: Asked, value: number): string =>
  question.choices?.[value] ?? withUnit(question, value);
