import { PACK, pointsOf, rankOf } from '../pack.ts';

/** Digits closer together than this are one number. */
const PAUSE_MS = 1000;

/** The card that the typed text names, by its letter or its points. A lone 0 is the usual shorthand for 10. */
export const rankTyped = (typed: string) =>
  typed === '0'
    ? '10'
    : PACK.find(
        (rank) => rank === typed || (rank === rankOf(pointsOf(rank)) && `${pointsOf(rank)}` === typed),
      );

/** A 1 is waiting for its second digit. */
export const isBegun = (typed: string): boolean => typed === '1';

/** The typed text after one more key. A slip such as 16 stays 16, and so names no card. */
export function afterKey(typed: string, key: string, sinceLastMs: number): string {
  if (key === 'ESCAPE' || key === 'BACKSPACE') return '';
  if (!/^\d$/.test(key)) return rankTyped(key) ?? typed;
  const goesOn = isBegun(typed) || (/^\d+$/.test(typed) && sinceLastMs < PAUSE_MS);
  return goesOn ? (typed + key).slice(0, 3) : key;
}
