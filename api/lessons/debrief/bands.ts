import type { Axis } from '../../play/definition/facts.ts';
import type { DecisionRow } from '../../review/rows.ts';

/** A range of one fact, both ends included. */
export interface Band {
  readonly fact: string;
  readonly from: number;
  /** Null has no upper end. */
  readonly to: number | null;
}

/** Decisions that are alike along the axis get the same band. */
export function bandOf({ fact, step = 1, openFrom = Infinity }: Axis, { facts }: DecisionRow): Band {
  const value = facts[fact] ?? 0;
  const from = Math.min(Math.floor(value / step) * step, openFrom);
  return { fact, from, to: from === openFrom ? null : from + step - 1 };
}
