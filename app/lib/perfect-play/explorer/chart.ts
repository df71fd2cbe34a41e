import type { Measure } from '../advice.ts';

/** One choice between a bold move and a safe one. */
export interface Cell {
  x: number;
  bold: number;
  safe: number;
  boldIsBest: boolean;
  /** Where best play mixes, how often it makes the bold move. */
  mixed?: number;
  risk: number;
}

/** A game's best play as rows of choices along one number, such as the sum. */
export interface StrategyChart {
  measure: Measure;
  labels: { x: string; rows: string; bold: string; safe: string };
  /** Says how often best play makes the bold move. */
  mixes?(often: string): string;
  rows: readonly { key: string; label: string; cells: readonly Cell[] }[];
}
