import { sumBy } from '../platform/structures/collections.ts';
import { type Advice, gain, INDIFFERENCE, type Measure } from '../play/definition/strategy.ts';
import type { SeatOutcome } from '../play/table/outcome.ts';

/** Moves that differ by less are a near tie: 0.1 percentage points, or 0.01 turns. */
const NEAR: Record<Measure, number> = { WIN_CHANCE: 0.001, TURNS: 0.01 };

/** Only real decisions say anything of a player's judgement. */
export type DecisionKind = 'OBVIOUS' | 'NEAR_TIE' | 'REAL';

export function isNearTie({ measure, options }: Advice): boolean {
  const values = options.map(({ value }) => value);
  return Math.max(...values) - Math.min(...values) < NEAR[measure];
}

export function decisionKindOf(advice: Advice, cost: number): DecisionKind {
  const certain = advice.risk < INDIFFERENCE || advice.risk > 1 - INDIFFERENCE;
  if (certain && cost === 0) return 'OBVIOUS';
  return isNearTie(advice) ? 'NEAR_TIE' : 'REAL';
}

export interface Graded {
  readonly decisionKind: DecisionKind;
  readonly cost: number;
}

export const isRealMistake = ({ decisionKind, cost }: Graded): boolean => decisionKind === 'REAL' && cost > 0;

export interface Tally {
  readonly decisions: number;
  /** Near ties that went the slightly worse way included. */
  readonly mistakes: number;
  readonly realDecisions: number;
  readonly realMistakes: number;
}

export const tallyOf = (decisions: readonly Graded[]): Tally => ({
  decisions: decisions.length,
  mistakes: sumBy(decisions, ({ cost }) => cost > 0),
  realDecisions: sumBy(decisions, ({ decisionKind }) => decisionKind === 'REAL'),
  realMistakes: sumBy(decisions, isRealMistake),
});

const shareBest = (count: number, mistakes: number) => (count === 0 ? null : (count - mistakes) / count);

/** The share of real decisions that were best. Null with none. */
export const judgementOf = (tally: Tally): number | null =>
  shareBest(tally.realDecisions, tally.realMistakes);

/** The share of all decisions that were best. Null with none. */
export const decisionQuality = ({ decisions, mistakes }: Tally): number | null =>
  decisions === 0 ? null : 1 - mistakes / decisions;

export interface Result {
  readonly played: boolean;
  /** Null for a game that was neither won nor lost. */
  readonly won: boolean | null;
}

export const RESULTS: Record<SeatOutcome, Result> = {
  WON: { played: true, won: true },
  LOST: { played: true, won: false },
  UNOPPOSED: { played: true, won: null },
  ABANDONED: { played: false, won: null },
  ABSENT: { played: false, won: null },
};

export interface Score {
  readonly played: number;
  readonly wins: number;
  readonly losses: number;
}

export const scoreOf = (results: readonly Result[]): Score => ({
  played: sumBy(results, ({ played }) => played),
  wins: sumBy(results, ({ won }) => won === true),
  losses: sumBy(results, ({ won }) => won === false),
});

/** Ended games, added up. For luck and skill, more is better in either measure. */
export interface Totals extends Score, Tally {
  readonly luck: number;
  readonly skill: number;
}

interface SeatFigures extends Result, Tally, Pick<Totals, 'luck' | 'skill'> {
  readonly measure: Measure;
}

/** Luck and skill come from the games that are judged in this measure. */
export function totalsOf(seats: readonly SeatFigures[], measure: Measure = 'WIN_CHANCE'): Totals {
  const judged = seats.filter((seat) => seat.measure === measure);
  return {
    ...scoreOf(seats),
    decisions: sumBy(seats, ({ decisions }) => decisions),
    mistakes: sumBy(seats, ({ mistakes }) => mistakes),
    realDecisions: sumBy(seats, ({ realDecisions }) => realDecisions),
    realMistakes: sumBy(seats, ({ realMistakes }) => realMistakes),
    luck: sumBy(judged, ({ luck }) => gain(measure, luck, 0)),
    skill: sumBy(judged, ({ skill }) => gain(measure, skill, 0)),
  };
}
