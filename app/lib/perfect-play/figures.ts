import { formatNumber, formatPercent } from '../i18n/index.ts';
import type { Measure } from './advice.ts';
import { t } from './advice.messages.ts';

const fixed = (digits: number) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

export const formatValue = (measure: Measure, value: number): string =>
  measure === 'TURNS' ? t.turns(formatNumber(value, fixed(2))) : formatPercent(Math.max(0, value), 1);

export const formatSigned = (value: number, digits = 1, style?: 'percent'): string =>
  formatNumber(value, { ...fixed(digits), style, signDisplay: 'exceptZero' }).replace('-', '−');

export const formatChange = (measure: Measure, change: number): string =>
  measure === 'TURNS' ? formatSigned(change, 2) : formatSigned(change, 1, 'percent');

/** At least two significant digits, so that a small mistake never reads as costing nothing. */
export function formatCost(measure: Measure, cost: number): string {
  const amount = measure === 'TURNS' ? cost : cost * 100;
  const shown = formatNumber(amount, amount < 100 ? { maximumSignificantDigits: 2 } : fixed(0));
  return measure === 'TURNS' ? t.turns(shown) : t.percentagePoints(shown);
}
