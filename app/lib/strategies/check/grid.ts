import type { Check } from '../documents.ts';

export type Cell = Check['map']['cells'][number];
type Axis = 'across' | 'down';

/** Neighbouring values of one fact, shown as one row or column. */
export interface Band {
  readonly from: number;
  readonly to: number;
}

const alike = (a: Cell, b: Cell) =>
  a.minChance === b.minChance && a.maxChance === b.maxChance && a.line === b.line;

/** Each value by itself if `most` allow it. Otherwise neighbours between which nothing changes share a band. */
export function bandsOf(cells: readonly Cell[], axis: Axis, most: number): Band[] {
  const values = [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b);
  if (values.length <= most) return values.map((value) => ({ from: value, to: value }));

  const other = axis === 'across' ? 'down' : 'across';
  const bands: { from: number; to: number; cells: Map<number, Cell> }[] = [];
  for (const value of values) {
    const own = cells.filter((cell) => cell[axis] === value);
    let band = bands.at(-1);
    const known = band?.cells;
    if (!band || own.some((cell) => !alike(cell, known?.get(cell[other]) ?? cell)))
      bands.push((band = { from: value, to: value, cells: new Map() }));
    band.to = value;
    for (const cell of own) band.cells.set(cell[other], cell);
  }
  return bands.map(({ from, to }) => ({ from, to }));
}

const within = (value: number, { from, to }: Band) => value >= from && value <= to;

/** What the cells where two bands cross come to together. Null if the game has none there. */
export function crossing(cells: readonly Cell[], column: Band, row: Band): Cell | null {
  const inside = cells.filter(({ across, down }) => within(across, column) && within(down, row));
  const [first] = inside;
  if (!first) return null;
  return {
    ...first,
    minChance: Math.min(...inside.map(({ minChance }) => minChance)),
    maxChance: Math.max(...inside.map(({ maxChance }) => maxChance)),
    line: inside.every(({ line }) => line === first.line) ? first.line : null,
    reached: inside.some(({ reached }) => reached),
  };
}
