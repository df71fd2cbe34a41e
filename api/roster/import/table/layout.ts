import { kindsByContent } from './contents.ts';
import { ALL_GROUPS, hasNames, headingKey, isGroupColumn, kindsByHeading } from './headings.ts';
import type { ColumnKind, Corrections } from '../reading.ts';

export interface Layout {
  /** As a spreadsheet numbers it; 0 when there is none. */
  headerRow: number;
  kinds: ColumnKind[];
  /** In our own export every row is a person and every cell means what it says. */
  isOurs: boolean;
}

/** How far down a header is looked for. */
export const TOP_ROWS = 50;

function headerStrength(row: string[], top: string[][]): number {
  const kinds = kindsByHeading(row);
  const known = new Set(kinds.filter((kind) => kind !== 'IGNORED'));
  if (known.size > 1) return known.size + (hasNames(kinds) ? 10 : 0);
  // One known word may also be a title ("Class; 7B") or somebody's role ("Student").
  const column = kinds.findIndex((kind) => kind !== 'IGNORED' && !isGroupColumn(kind));
  if (column < 0 || row.some((cell) => cell.includes('@'))) return 0;
  const repeats = top.filter((other) => other !== row && other[column] === row[column]).length;
  if (repeats > top.length / 3) return 0;
  return hasNames(kinds) ? 10 : 1;
}

/** The row near the top that looks most like a header, and how much. */
export function findHeader(rows: string[][]): { row: number; strength: number } {
  const top = rows.slice(0, TOP_ROWS);
  return top
    .map((row, index) => ({ row: index + 1, strength: headerStrength(row, top) }))
    .reduce((leader, next) => (next.strength > leader.strength ? next : leader), { row: 0, strength: 0 });
}

/** "ID" over 1, 2, 3… numbers the rows, and would make one person of the first pupils of two classes. */
function countsRows(heading: string, cells: string[]): boolean {
  const vague = ['id', '编号'].includes(headingKey(heading));
  return vague && cells.filter(Boolean).every((cell, index) => cell === String(index + 1));
}

export function findLayout(rows: string[][], corrections: Corrections): Layout {
  const headerRow = corrections.headerRow ?? findHeader(rows).row;
  const header = rows[headerRow - 1];
  const isOurs = header?.includes(ALL_GROUPS) ?? false;
  if (corrections.columns) return { headerRow, isOurs, kinds: corrections.columns };
  const body = rows.slice(headerRow, headerRow + 200);
  const kinds = kindsByHeading(header ?? []).map((kind, column) => {
    const cells = body.map((row) => row[column] ?? '');
    return countsRows(header?.[column] ?? '', cells) ? 'IGNORED' : kind;
  });
  return {
    headerRow,
    isOurs,
    kinds: kinds.some((kind) => kind !== 'IGNORED') ? kinds : kindsByContent(body),
  };
}
