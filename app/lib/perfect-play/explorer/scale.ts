/** Differences below this are the solver's rounding, and are drawn flat. */
const NARROWEST = 1e-5;

/**
 * An axis for chances that may all lie within a hair of 0 or 1, with the decimal places that its percentages need
 * for about five different ticks.
 */
export function chanceAxis(chances: readonly number[]): { domain: [number, number]; digits: number } {
  const least = Math.max(0, Math.min(...chances, 1 - NARROWEST));
  const most = Math.min(1, Math.max(...chances, least + NARROWEST));
  return { domain: [least, most], digits: Math.max(0, Math.ceil(-Math.log10((100 * (most - least)) / 7))) };
}
