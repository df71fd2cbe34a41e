import { builtInRoleNamed } from '../../groups/built-in-groups.ts';
import type { ColumnKind } from '../reading.ts';

const ROW_NUMBER = /^\d{1,3}[.)]?$/;
const EMAIL = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;
const ID_NUMBER = /^\p{L}{0,3}-?\d{4,}\p{L}?$/u;
const LOGIN = /^[a-z][a-z\d._-]+$/;
const SEX_OR_ROLE = /^([mfмж男女]|male|female|муж\.?|жен\.?|student|teacher|студент|ученик)$/i;
const NUMBERED_NAME = /^\d+[.)] ?\p{L}{2}\D*$/u;
const NAME = /^\p{L}[\p{L}\p{M}\s.,'’"()·-]*$/u;
const CLASS = /\d.*\p{L}|\p{L}.*\d|^(group|class|seminar|section|team|группа) |[班组]$/iu;
const DATE = /^\d{1,4}[./-]\w{1,3}[./-]\d{1,4}/;

export const filled = (row: string[]): string[] => row.filter(Boolean);

const mostly = (cells: string[], pattern: RegExp) =>
  cells.filter((cell) => pattern.test(cell)).length > cells.length / 2;

/** Universities number their groups 101, 102…; unlike the numbers of rows, those repeat. */
const isClassNumber = (cells: string[]) =>
  cells.every((cell) => /^(?!100)\d{3}$/.test(cell)) && new Set(cells).size <= cells.length / 2;

function kindOf(cells: string[], isAlone: boolean): ColumnKind {
  if (cells.length > 1 && isClassNumber(cells)) return 'GROUP';
  if (cells.length === 0 || mostly(cells, ROW_NUMBER) || mostly(cells, DATE)) return 'IGNORED';
  if (mostly(cells, EMAIL)) return 'EMAIL';
  const distinct = new Set(cells).size === cells.length;
  if (mostly(cells, ID_NUMBER)) return distinct || isAlone ? 'ID_NUMBER' : 'GROUP';
  if (isAlone) return 'NAME';
  if (mostly(cells, SEX_OR_ROLE)) return 'IGNORED';
  if (cells.every((cell) => builtInRoleNamed(cell))) return 'GROUP';
  if (mostly(cells, LOGIN)) return 'USERNAME';
  if (mostly(cells, NUMBERED_NAME)) return 'NAME';
  if (mostly(cells, CLASS)) return 'GROUP';
  return mostly(cells, NAME) ? 'NAME' : 'IGNORED';
}

/** What each column of a list without headings holds. Neighbouring NAME columns are parts of one name. */
export function kindsByContent(allRows: string[][]): ColumnKind[] {
  const wide = allRows.filter((row) => filled(row).length > 1);
  const rows = wide.length >= allRows.filter((row) => filled(row).length > 0).length / 2 ? wide : allRows;
  const width = Math.max(0, ...rows.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, column) => filled(rows.map((row) => row[column] ?? '')));
  const isAlone = columns.filter((cells) => cells.length > 0 && !mostly(cells, ROW_NUMBER)).length === 1;
  const kinds = columns.map((cells) => kindOf(cells, isAlone));

  const first = kinds.indexOf('NAME');
  const isWhole = mostly(columns[first] ?? [], /\s|^\p{sc=Han}{2,}$/u);
  return kinds.map((kind, column) => {
    if (kind !== 'NAME') return isRepeat(kinds, column) ? 'IGNORED' : kind;
    if (column === first) return kind;
    if (!isWhole && column < first + 3 && kinds[column - 1] === 'NAME') return kind;
    const cells = columns[column] ?? [];
    return new Set(cells).size < cells.length ? 'GROUP' : 'IGNORED';
  });
}

/** A second column of logins is more likely passwords, so only the first of a kind is taken. */
const isRepeat = (kinds: ColumnKind[], column: number) =>
  kinds.slice(0, column).some((kind) => kind === kinds[column]);
