import type { Facts } from './facts.ts';
import type { AnyHouseRules, Range } from './house-rules.ts';
import type { Habit } from './strategy.ts';

/** Bounds one fact, ends included. */
export type Condition = { readonly fact: string; readonly min?: number; readonly max?: number };

/** `chance` is that of the bold move. */
export type Line = { readonly when: readonly Condition[]; readonly chance: number };

/** A written strategy. The first line whose conditions all hold decides; with none, the safe move is made. */
export type Lines = readonly Line[];

export const MAX_LINES = 200;

export const admits = ({ min = -Infinity, max = Infinity }: Condition, value: number): boolean =>
  value >= min && value <= max;

export const boldChance = (lines: Lines, facts: Readonly<Record<string, number>>): number =>
  lines.find(({ when }) => when.every((condition) => admits(condition, facts[condition.fact] ?? NaN)))
    ?.chance ?? 0;

/** The facts that a line may name under these rules. */
export const factRanges = <HouseRules>(
  facts: Facts<never, HouseRules>,
  houseRules: HouseRules,
): Map<string, Range> =>
  new Map(
    Object.entries(facts).flatMap(([name, fact]) => {
      const range = fact.range?.(houseRules);
      return range ? [[name, range]] : [];
    }),
  );

/** What a game for two with one bold and one safe move supplies, so that strategies can be written for it. */
export interface WrittenPlay<HouseRules = AnyHouseRules> {
  /** The types of the two commands. */
  readonly bold: string;
  readonly safe: string;
  /** `<worker>.worker.ts` calls `serveMatches`. */
  readonly worker: string;
  /** Throws BAD_INPUT for rules under which matches cannot be worked out. */
  check?(houseRules: HouseRules): void;
  /** The most entries that a tournament takes. */
  maxEntries(houseRules: HouseRules): number;
  /** The two facts that a strategy's map is drawn over. */
  axes(houseRules: HouseRules): { readonly across: string; readonly down: string };
  /** Strategies to start from, by name, the simplest first. */
  starters(houseRules: HouseRules): Readonly<Record<string, Lines>>;
  /** The same play as the game's `habitMove`. */
  habitLines(houseRules: HouseRules, habit: Habit): Lines;
}
