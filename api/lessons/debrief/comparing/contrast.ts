import { sumBy } from '../../../platform/structures/collections.ts';

/** The normal distribution's quantile that leaves 2.5% on each side. */
const Z = 1.96;

/** How often one student, or one game, did something. */
export interface Share {
  readonly count: number;
  readonly trials: number;
}

/** A share in one class beside the same share in another. */
export interface Contrast {
  readonly own: Share;
  readonly other: Share;
  /** The shares of its own that would differ from the other's by chance alone. Null unless both had trials. */
  readonly allowed: { readonly low: number; readonly high: number } | null;
}

export const sumOfShares = (shares: readonly Share[]): Share => ({
  count: sumBy(shares, ({ count }) => count),
  trials: sumBy(shares, ({ trials }) => trials),
});

/**
 * Chance here is which students landed in which class: the spread is that of a permutation test, with a correction
 * for continuity. One student's decisions are alike, so a binomial range over decisions would be far too narrow.
 */
export function contrastOf(ours: readonly Share[], theirs: readonly Share[]): Contrast {
  const [own, other] = [sumOfShares(ours), sumOfShares(theirs)];
  if (own.trials === 0 || other.trials === 0) return { own, other, allowed: null };
  const everyone = [...ours, ...theirs];
  const pooled = (own.count + other.count) / (own.trials + other.trials);
  const squares = sumBy(everyone, ({ count, trials }) => (count - pooled * trials) ** 2);
  const variance = (squares * ours.length * theirs.length) / (everyone.length * (everyone.length - 1));
  const reach = (Z * Math.sqrt(variance) + 0.5) * (1 / own.trials + 1 / other.trials);
  const centre = other.count / other.trials;
  return { own, other, allowed: { low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) } };
}
