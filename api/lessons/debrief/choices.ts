import type { Axis } from '../../play/definition/facts.ts';
import { isMixed, type Measure } from '../../play/definition/strategy.ts';
import { groupBy, sumBy } from '../../platform/structures/collections.ts';
import { isRealMistake } from '../../review/counting.ts';
import type { DecisionRow } from '../../review/rows.ts';
import { type Band, bandOf } from './bands.ts';

export const MISTAKES_LISTED = 5;

export interface ChoicePoint {
  readonly band: Band;
  readonly decisions: number;
  readonly chosen: number;
  /** With mixing, a fraction. */
  readonly bestExpected: number;
}

/** How often the class made one choice along one fact, and how often best play makes it in the same positions. */
export interface ChoiceCurve {
  readonly fact: string;
  readonly action: string;
  readonly points: readonly ChoicePoint[];
}

export interface CommonMistake {
  readonly situation: readonly Band[];
  readonly choice: string;
  readonly best: string;
  readonly times: number;
  readonly students: number;
  readonly cost: number;
}

/** A near tie is no mistake. Whoever is left alone at a table is judged in turns, which cannot be added to wins. */
export const costIn = (measure: Measure, decision: DecisionRow): number =>
  isRealMistake(decision) && decision.measure === measure ? decision.cost : 0;

/** How often best play makes the move. Where it does not mix and both are worth the same, whichever was made is best. */
function bestChanceOf(action: string, { chances, choice, best, cost }: DecisionRow): number {
  const chance = chances[action] ?? 0;
  return isMixed(chance) ? chance : Number((cost > 0 ? best : choice) === action);
}

export function choiceCurves(
  action: string,
  axes: readonly Axis[],
  decisions: readonly DecisionRow[],
): ChoiceCurve[] {
  if (decisions.length === 0) return [];
  return axes.map((axis) => {
    const points = [...groupBy(decisions, (decision) => bandOf(axis, decision).from).values()].map(
      (alike) => ({
        band: bandOf(axis, alike[0]),
        decisions: alike.length,
        chosen: sumBy(alike, ({ choice }) => choice === action),
        bestExpected: sumBy(alike, (decision) => bestChanceOf(action, decision)),
      }),
    );
    return { fact: axis.fact, action, points: points.sort((a, b) => a.band.from - b.band.from) };
  });
}

/** Costliest first. One student's own slips are listed only if no mistake was shared. */
export function commonMistakes(
  axes: readonly Axis[],
  measure: Measure,
  decisions: readonly DecisionRow[],
): CommonMistake[] {
  const situationOf = (decision: DecisionRow) => axes.map((axis) => bandOf(axis, decision));
  const groups = groupBy(
    decisions.filter((decision) => costIn(measure, decision) > 0),
    (decision) => [decision.choice, ...situationOf(decision).map(({ from }) => from)].join(),
  );
  const mistakes = [...groups.values()].map((alike) => ({
    situation: situationOf(alike[0]),
    choice: alike[0].choice,
    best: alike[0].best,
    times: alike.length,
    students: new Set(alike.map(({ userId }) => userId)).size,
    cost: sumBy(alike, ({ cost }) => cost),
  }));
  const shared = mistakes.filter(({ students }) => students > 1);
  return (shared.length > 0 ? shared : mistakes).sort((a, b) => b.cost - a.cost).slice(0, MISTAKES_LISTED);
}
