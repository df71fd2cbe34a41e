import { sumBy } from '../../platform/structures/collections.ts';
import { tidyNumber, type Wording } from './draft.ts';

export const MOST_BINS = 21;
/** A small class in many narrow bins is a comb of ones and twos. */
const SMALL_CLASS = { below: 60, bins: 13 };
/** Tukey's fence for values that are far out, in interquartile ranges. */
const FAR_OUT = 3;

/** The answers from `from` up to, but not including, `to`. Where the two are equal, those that are exactly that. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

export interface Distribution {
  readonly median: number;
  readonly mean: number;
  readonly bins: readonly Bin[];
  /** How many lie so far from the rest that no bin holds them. */
  readonly outliers: number;
}

function quantile(sorted: readonly number[], share: number): number {
  const place = (sorted.length - 1) * share;
  const [below = 0, above = 0] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return tidyNumber(below + (above - below) * (place % 1));
}

/** With no range to stop it, one joker's billion would squeeze the class into a single bar. */
function withoutOutliers(sorted: readonly number[]): readonly number[] {
  const [low, high] = [quantile(sorted, 0.25), quantile(sorted, 0.75)];
  const reach = Math.max(FAR_OUT * (high - low), Math.abs(high), MOST_BINS / 2);
  return sorted.filter((value) => value >= low - reach && value <= high + reach);
}

/** The least of 1, 2, 5, 10, 20 and so on, or their tenths, that is at least `least`. */
function roundWidth(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function binsOf({ step, max }: Wording, sorted: readonly number[]): Bin[] {
  const [lowest = 0, highest = 0] = [sorted[0], sorted.at(-1)];
  if (lowest === highest) return [{ from: lowest, to: lowest, count: sorted.length }];
  const grain = step ?? (sorted.every(Number.isInteger) ? 1 : 0);
  const exact = highest - lowest < grain * (MOST_BINS - 0.5);
  const least = (highest - lowest) / ((sorted.length < SMALL_CLASS.below ? SMALL_CLASS.bins : MOST_BINS) - 1);
  const width = exact ? grain : grain ? grain * roundWidth(Math.max(1, least / grain)) : roundWidth(least);
  const start = exact ? lowest : Math.floor(tidyNumber(lowest / width)) * width;
  // The top of the range gets no bin of its own.
  const last = exact || max === null ? Infinity : Math.ceil((max - start) / width - 1e-5) - 1;
  const placeOf = (value: number) => Math.max(0, Math.min(last, Math.floor((value - start) / width + 1e-5)));
  return Array.from({ length: placeOf(highest) + 1 }, (_, place) => ({
    from: tidyNumber(start + place * width),
    to: tidyNumber(start + (exact ? place : place + 1) * width),
    count: sumBy(sorted, (value) => placeOf(value) === place),
  }));
}

/** Null with no answers. */
export function distributionOf(question: Wording, values: readonly number[]): Distribution | null {
  if (values.length === 0) return null;
  const sorted = values.toSorted((a, b) => a - b);
  const charted = question.min !== null && question.max !== null ? sorted : withoutOutliers(sorted);
  return {
    median: quantile(sorted, 0.5),
    mean: tidyNumber(sumBy(sorted, (value) => value) / sorted.length),
    bins: binsOf(question, charted),
    outliers: sorted.length - charted.length,
  };
}

/** A question's answers without their owners. */
export class Tally {
  private spread?: Distribution | null;

  constructor(
    private readonly question: Wording,
    private readonly values: readonly number[],
  ) {}

  get size(): number {
    return this.values.length;
  }

  /** By choice. Null for a number. */
  get counts(): number[] | null {
    const { choices } = this.question;
    return choices.length > 0
      ? choices.map((_, place) => sumBy(this.values, (value) => value === place))
      : null;
  }

  /** Null for a choice, and with no answers. */
  get distribution(): Distribution | null {
    return this.question.choices.length > 0
      ? null
      : (this.spread ??= distributionOf(this.question, this.values));
  }
}
