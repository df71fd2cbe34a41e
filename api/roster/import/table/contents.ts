// What a column holds, going by its cells. Only what cannot be a password is taken without asking.
import { builtInRoleNamed } from '../../groups/built-in-groups.ts';
import { mostly } from '../cells.ts';
import type { ColumnKind } from '../reading.ts';

export const EMAIL = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)*\.\p{L}{2,}$/u;
export const PASSWORD_LIKE = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[^\s@]{6,}$/;
const ID_NUMBER = /^\p{L}{0,3}-?\d{4,}\p{L}?$/u;
const NAME = /^(\d+[.)] ?)?[\p{Lu}\p{Lo}][\p{L}\p{M}\s.,'’"()·-]*$|^\p{L}+( \p{L}+)+$/u;
const CLASS =
  /^(\d{1,2}[ -]?\p{L}\d?|([Gg]roup|[Cc]lass|Seminar|Section|Team|Period|Year|[Гг]руппа) .+|.+[班组])$/u;
/** "ЭК-21" and "Econ 101" are classes, but "Tiger 12" is a password if everyone has another. */
const CLASS_CODE = /^\p{Lu}\p{L}{0,4}[ -]\d[\d/-]{0,5}\p{L}?$/u;
/** Row numbers, marks, dates, sexes and roles. */
const OF_NO_USE =
  /^(\d{1,3}([.,]\d+|[.)%])?|\d{1,4}[./-]\w{1,3}[./-]\d{1,4}.*|[mfмж男女+-]|(fe)?male|муж\.?|жен\.?|student|teacher|студент|ученик)$/i;

/** Numbers that count the rows or start again in each class would make one person of two classes' first pupils. */
export function countsRows(cells: string[], heading: string): boolean {
  if (!mostly(cells, /^(\d{1,2}|[1-9]\d{2,4})(\.0?)?$/)) return false;
  const numbers = cells.map(Number).filter(Number.isInteger);
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const startsAgain = least % 100 === 1 && numbers.indexOf(least) < numbers.lastIndexOf(least);
  if (most < 1000 && (startsAgain || /roll|编号/.test(heading))) return true;
  return least <= 1 && most <= Math.max(60, 2 * numbers.length);
}

/** Undefined when the cells do not tell. The first must fit too, or it may be an unknown heading. */
export function kindOf(cells: string[]): ColumnKind | undefined {
  const are = (pattern: RegExp) => mostly(cells, pattern) && pattern.test(cells[0] ?? '');
  const distinct = new Set(cells).size;
  // Universities number their groups 101, 102…; unlike the numbers of rows, those repeat.
  if (are(/^(?!100)\d{3}$/) && distinct <= cells.length / 2) return 'GROUP';
  if (cells.length === 0 || are(OF_NO_USE)) return 'IGNORED';
  if (are(EMAIL)) return 'EMAIL';
  if (are(CLASS) || cells.every((cell) => builtInRoleNamed(cell))) return 'GROUP';
  if (are(CLASS_CODE))
    return !mostly(cells, /[a-z]/) || (distinct <= cells.length / 2 && !are(PASSWORD_LIKE))
      ? 'GROUP'
      : undefined;
  if (are(ID_NUMBER)) return distinct > cells.length / 2 ? 'ID_NUMBER' : undefined;
  return mostly(cells, NAME) ? 'NAME' : undefined;
}

/** The columns of a list without headings. Neighbouring NAME columns are parts of one name. */
export function kindsByContent(columns: string[][]): (ColumnKind | undefined)[] {
  const kinds = columns.map(kindOf);
  const used = kinds.filter((kind) => kind !== 'IGNORED');
  if (used.length === 1) return kinds.map((kind) => (kind && kind !== 'GROUP' ? kind : 'NAME'));
  const first = kinds.indexOf('NAME');
  const names = columns[first] ?? [];
  const parts = mostly(names, /\s|^\p{sc=Han}{2,}$/u) ? 1 : mostly(names, /\p{sc=Cyrillic}/u) ? 3 : 2;
  return kinds.map((kind, at) => {
    if (kind === 'NAME') return at < first + parts ? kind : undefined;
    // A number after the name may be a PIN. No list opens with those.
    const isDoubtful = kinds.indexOf(kind) < at || (kind === 'ID_NUMBER' && at > first);
    return isDoubtful && kind !== 'IGNORED' ? undefined : kind;
  });
}
