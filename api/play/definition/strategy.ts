import type { CardSource } from './chance.ts';

/** A rule of thumb, which needs no solver. */
export type Habit = 'CAUTIOUS' | 'RECKLESS';
export type BotStyle = 'PERFECT' | Habit;

/** What play is judged by: the chance of winning or, for someone playing alone, the turns that it takes. */
export type Measure = 'WIN_CHANCE' | 'TURNS';

/** Values closer than this are the same, and neither move is a mistake. */
export const INDIFFERENCE = 1e-9;

/** A move that best play makes this often is never a mistake. */
const PLAYED = 0.01;

/** Whether best play makes a move of this chance sometimes, but not always. */
export const isMixed = (chance: number): boolean => chance >= PLAYED && 1 - chance >= PLAYED;

export interface Option<Action extends string = string> {
  readonly action: Action;
  /** What it comes to, with best play afterwards. */
  readonly value: number;
  /** How often best play makes it. */
  readonly chance: number;
}

/** A position in which a player has a choice, weighed with what that player knows. */
export interface Advice<Action extends string = string> {
  readonly measure: Measure;
  readonly options: readonly Option<Action>[];
  /** The one that best play makes most often. */
  readonly best: Action;
  /** The chance that the bold move fails at once: a bust, or a throw that scores nothing. */
  readonly risk: number;
  readonly approximate: boolean;
  /** What the player knew, by name. */
  readonly facts: Readonly<Record<string, number>>;
}

/** What some house rules come to with best play. */
export interface Summary {
  /** The chance of the first of two players. */
  readonly firstWins: number;
  readonly mixes: boolean;
  /** Null for a game that cannot be played alone. */
  readonly turnsAlone: number | null;
}

/** Told how much of the solving is done, from 0 to 1. */
export type Progress = (done: number) => void;

export interface SolverJob {
  readonly signal: AbortSignal;
  readonly onProgress: Progress;
}

/** A game solved for one set of house rules: what the perfect bot, the coach and reviews read. */
export interface Strategy<State = unknown, View = unknown> {
  /** About how much memory it holds. */
  readonly bytes: number;
  /** What the solver found, as plain data. A game with written strategies hands it to its worker for matches. */
  readonly solution?: unknown;
  summary(cardSource: CardSource): Summary;
  /** For the awaited player, from that seat's own view. Null when there is nothing to choose. */
  advise(view: View): Advice | null;
  measure(state: State): Measure;
  /** Whether `prospects` are an approximation. */
  approximate(state: State): boolean;
  /** Each seat's prospects with everything face up. It reads secrets, so it is for ended games only. */
  prospects(state: State): number[];
}

/** How much better `value` is than `other`. */
export const gain = (measure: Measure, value: number, other: number): number =>
  measure === 'TURNS' ? other - value : value - other;

/** What choosing `action` gave up against best play. Null for a command that was not among the options. */
export function costOf({ measure, options, best }: Advice, action: string): number | null {
  const [chosen, better] = [action, best].map((wanted) => options.find((option) => option.action === wanted));
  if (!chosen || !better) return null;
  const cost = gain(measure, better.value, chosen.value);
  return cost > INDIFFERENCE && chosen.chance < PLAYED ? cost : 0;
}
