import { groupBy, sumBy } from '../../../platform/structures/collections.ts';
import type { Lens } from '../../../play/definition/facts.ts';

/** One decision: the facts as they stood, and whether the choice was made. With mixing, how often. */
export interface Observation {
  readonly facts: Readonly<Record<string, number>>;
  readonly made: number;
}

export interface Fit {
  readonly value: number;
  /** The share of the decisions that a player who kept to it would have made alike. */
  readonly agreement: number;
}

/**
 * The threshold that explains most of the decisions. Of equally good ones it is the most modest, so it is always a
 * value at which the choice was made. Null if it never was, or the game has no threshold.
 */
export function fitThreshold({ threshold }: Lens, observations: readonly Observation[]): Fit | null {
  if (!threshold) return null;
  const { fact, atMost } = threshold;
  const alike = [...groupBy(observations, ({ facts }) => facts[fact] ?? 0)].sort(([a], [b]) =>
    atMost ? a - b : b - a,
  );
  let explained = sumBy(observations, ({ made }) => 1 - made);
  let best: Fit | null = null;
  for (const [value, here] of alike) {
    const made = sumBy(here, (observation) => observation.made);
    explained += made - (here.length - made);
    const agreement = explained / observations.length;
    if (made > 0 && agreement > (best?.agreement ?? -1)) best = { value, agreement };
  }
  return best;
}
