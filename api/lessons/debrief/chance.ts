/** The share of repetitions that fall inside the range that chance allows, at least. */
export const COVERAGE = 0.95;

/** How often something happened, beside what theory says of it. */
export interface Frequency {
  readonly observed: number;
  readonly trials: number;
  readonly chance: number;
  /** The range that chance allows, both ends included. */
  readonly low: number;
  readonly high: number;
}

/** The binomial chance of each count from 0 to `trials`. It goes by logarithms, since the tails underflow. */
function binomial(trials: number, chance: number): number[] {
  const logOdds = Math.log(chance) - Math.log1p(-chance);
  let log = trials * Math.log1p(-chance);
  const chances = [Math.exp(log)];
  for (let count = 1; count <= trials; count++) {
    log += Math.log((trials - count + 1) / count) + logOdds;
    chances.push(Math.exp(log));
  }
  return chances;
}

/** How many counts at the start of the list are, together, too rare to be allowed. */
function tailLength(chances: readonly number[]): number {
  let sum = 0;
  return chances.findIndex((chance) => (sum += chance) > (1 - COVERAGE) / 2);
}

export function frequency(observed: number, trials: number, chance: number): Frequency {
  const counted = { observed, trials, chance };
  if (chance === 1) return { ...counted, low: trials, high: trials };
  const chances = binomial(trials, chance);
  return { ...counted, low: tailLength(chances), high: trials - tailLength(chances.toReversed()) };
}
