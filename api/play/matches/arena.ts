/** A number for each of an arena's positions. */
export type ByPosition = Float64Array;

/** The chance of the bold move. */
export type Policy = ByPosition;

/** What an arena has worked out ahead about one policy, so that each of its matches is quick. */
export interface Tabulated {
  readonly bytes: number;
}

/**
 * A game for two under one set of house rules, in which policies meet exactly. A position is all that a player
 * knows at a choice. They are numbered below `size`, with gaps.
 */
export interface Arena<Player extends Tabulated = Tabulated, Solution = unknown> {
  readonly size: number;
  factsAt(position: number): Readonly<Record<string, number>>;
  tabulate(policy: Policy): Player;
  /** The chance that each wins when it moves first. A run of matches is quickest with the same `other`. */
  match(one: Player, other: Player): readonly [number, number];
  /**
   * What the best reply wins, over both seats. `advantages` is filled with how much more the bold move wins than
   * the safe one, given that best reply afterwards.
   */
  bestReply(opponent: Player, advantages?: ByPosition): number;
  /** How often in a game, on average over both seats, the policy chooses in each position. */
  visits(policy: Policy, opponent: Player): ByPosition;
  /** From what the game's solver found. */
  bestPolicy(solution: Solution): Policy;
}

/** A player's chance over both seats, from a match's two figures. */
export const overBothSeats = ([own, theirs]: readonly [number, number]): number => (own + 1 - theirs) / 2;
