import type { AnyHouseRules, Range } from './house-rules.ts';

/** A whole number that a player knows at a decision. */
export interface Fact<View = unknown, HouseRules = AnyHouseRules> {
  readonly description: string;
  /** From the view of the player to move. Null where the rules hide it from them. */
  of(view: View): number | null;
  /** What it can be at a table of two, for the facts that a written strategy may name. Null where it is hidden. */
  range?(houseRules: HouseRules): Range | null;
}

/** By name. The coach, the debrief's axes, the export's columns and strategies all read these. */
export type Facts<View = unknown, HouseRules = AnyHouseRules> = Readonly<
  Record<string, Fact<View, HouseRules>>
>;

export function factsAt<View>(facts: Facts<View, never>, view: View): Record<string, number> {
  const known: Record<string, number> = {};
  for (const [name, fact] of Object.entries(facts)) {
    const value = fact.of(view);
    if (value !== null) known[name] = value;
  }
  return known;
}

/** A debrief charts the class's choices along a fact, in bands of `step`. The last band, from `openFrom`, has no end. */
export interface Axis {
  readonly fact: string;
  readonly step?: number;
  readonly openFrom?: number;
}

/** A rule of thumb with one number in it: make the lens's choice while a fact is at most, or at least, that number. */
export interface Threshold<HouseRules = AnyHouseRules> {
  /** One that has a `range`. */
  readonly fact: string;
  readonly atMost: boolean;
  /** Best play's number depends on the seat. */
  readonly bySeat?: boolean;
  /** Between which numbers a class usually guesses. Simulated students do. */
  guesses(houseRules: HouseRules): { readonly min: number; readonly max: number };
}

/** How a debrief looks at a game's decisions. */
export interface Lens<HouseRules = AnyHouseRules> {
  /** The choice whose frequency is charted. */
  readonly action: string;
  axes(houseRules: HouseRules): readonly Axis[];
  /** What a class can be asked to predict of that choice. */
  readonly threshold?: Threshold<HouseRules>;
}
