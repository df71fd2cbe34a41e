// What a column holds, going by its cells. Only what cannot be a password is taken without asking.
import { builtInRoleNamed } from '../../groups/built-in-groups.ts';
import { mostly } from '../cells.ts';
import type { ColumnKind } from '../reading.ts';

export const EMAIL = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)*\.\p{L}{2,}$/u;
export const WHOLE_NAME = /\s|^\p{sc=Han}{2}/u;
const ID_NUMBER = /^\p{L}{0,3}-?\d{4,}\p{L}?$/u;
const NAME = /^(\d+[.)、] ?)?[\p{Lu}\p{Lo}][\p{L}\p{M}\s.,'’"()·-]*$|^\p{L}+( \p{L}+)+$/u;
const CLASS =
  /^(\d{1,2}[ -]?\p{L}\d?|([Gg]roup|[Cc]lass|Seminar|Section|Team|Period|Year|[Гг]руппа) .+|.+[班组])$/u;
/** Initials or a subject, as in "ЭК-21" and "Econ 101". Any other word, as in "Hello 123", may be a password. */
const CLASS_CODE =
  /^(\p{Lu}{1,5}([а-я]{0,2}-| )|(Econ|Math|Stat|Phys|Chem|Bio|Hist|Psych|Eng|Sci)s? )(?!123)\d[\d/-]{0,5}\p{L}?$/u;
/** Row numbers, bullets, marks, dates, sexes and roles. */
const OF_NO_USE =
  /^(\d{1,3}([.,]\d+|[.)%])?|\d{1,4}[./-]\w{1,3}[./-]\d{1,4}.*|[mfмж男女•+-]|(fe)?male|муж\.?|жен\.?|student|teacher|студент|ученик)$/i;

/** Numbers that count the rows or start again in each class would make one person of two classes' first pupils. */
export function countsRows(cells: string[], heading: string): boolean {
  if (!mostly(cells, /^(\d{1,2}|[1-9]\d{2,4})(\.0?)?$/)) return false;
  const numbers = cells.map(Number).filter(Number.isInteger);
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const startsAgain = least % 100 === 1 && numbers.indexOf(least) < numbers.lastIndexOf(least);
  if (most < 1000 && (startsAgain || /roll|编号/i.test(heading))) return true;
  return least <= 1 && most <= Math.max(60, 2 * numbers.length);
}

/** An office issues ids in sequence, which is no way to make secrets. */
function areInSequence(cells: string[]): boolean {
  const numbers = [...new Set(cells)].map(Number);
  const span = Math.max(...numbers) - Math.min(...numbers);
  return mostly(cells, /\d{5}/) && span > 0 && span < 2 * numbers.length;
}

/** Undefined when the cells do not tell. The first must fit too, or it may be an unknown heading. */
export function kindOf(cells: string[]): ColumnKind | undefined {
  const are = (pattern: RegExp) => mostly(cells, pattern) && pattern.test(cells[0] ?? '');
  const repeat = new Set(cells).size <= cells.length / 2;
  // Universities number their groups 101, 102…; unlike the numbers of rows, those repeat.
  if (are(/^(?!100)\d{3}$/) && repeat) return 'GROUP';
  if (cells.length === 0 || are(OF_NO_USE)) return 'IGNORED';
  if (are(EMAIL)) return 'EMAIL';
  if (are(CLASS) || are(CLASS_CODE) || cells.every(builtInRoleNamed)) return 'GROUP';
  if (are(ID_NUMBER) && !repeat) return 'ID_NUMBER';
  return mostly(cells, NAME) ? 'NAME' : undefined;
}

/** The columns of a list without headings. Neighbouring NAME columns are parts of one name. */
export function kindsByContent(columns: string[][]): (ColumnKind | undefined)[] {
  const kinds = columns.map(kindOf);
  const used = kinds.filter((kind) => kind !== 'IGNORED');
  if (used.length === 1) return kinds.map((kind) => (kind && kind !== 'GROUP' ? kind : 'NAME'));
  const first = kinds.indexOf('NAME');
  const names = columns[first] ?? [];
  const parts = mostly(names, WHOLE_NAME) ? 1 : mostly(names, /\p{sc=Cyrillic}/u) ? 3 : 2;
  return kinds.map((kind, at) => {
    // A number after the name may be a PIN. No list opens with those.
    if (kind === 'ID_NUMBER' && at > first && !areInSequence(columns[at] ?? [])) return undefined;
    const isSure = kind === 'NAME' ? at < first + parts : kind === 'IGNORED' || kinds.indexOf(kind) === at;
    return isSure ? kind : undefined;
  });
}
