import type { Typed } from './rules.ts';

export type BotStyle = 'PERFECT' | 'CAUTIOUS' | 'RECKLESS';

/** What play is judged by: the chance of winning or, for someone playing alone, the turns that it takes. */
export type Measure = 'WIN_CHANCE' | 'TURNS';

/** Values closer than this are the same, and neither move is a mistake. */
export const INDIFFERENCE = 1e-9;

/** A position in which a player has a choice, weighed with what that player knows. */
export interface Advice<Action extends string = string> {
  readonly measure: Measure;
  /** What each command comes to, with best play afterwards. */
  readonly options: readonly { readonly action: Action; readonly value: number }[];
  readonly best: Action;
  /** The chance that the bold move fails at once: a bust, or a throw that scores nothing. */
  readonly risk: number;
  readonly approximate: boolean;
  /** What the player knew, by name. */
  readonly facts: Readonly<Record<string, number>>;
}

/** What a game supplies for bots, the coach and reviews. */
export interface Strategy<State = unknown, Command extends Typed = Typed, View = unknown> {
  /** For the awaited player, from that seat's own view. Null when there is nothing to choose. */
  advise(view: View): Advice | null;
  /** The awaited player's move, from that seat's own view. */
  botMove(view: View, style: BotStyle): Command;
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
  return cost > INDIFFERENCE ? cost : 0;
}
