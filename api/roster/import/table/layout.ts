import { filled, mostly } from '../cells.ts';
import type { Column, ColumnKind, Corrections } from '../reading.ts';
import { excerpt } from '../problems.ts';
import { countsRows, kindOf, kindsByContent, PASSWORD_LIKE } from './contents.ts';
import { ALL_GROUPS, BESIDE_THE_POINT, hasNames, headingKey, kindsByHeading, SECRET } from './headings.ts';

export interface Layout {
  /** As a spreadsheet numbers it; 0 when there is none. */
  headerRow: number;
  header: string[];
  columns: Column[];
  /** In our own export every row is a person and every cell means what it says. */
  isOurs: boolean;
  isCanvas: boolean;
}

type Guess = Pick<Column, 'kind' | 'unclear'>;

/** How far down a header is looked for. */
export const TOP_ROWS = 50;

const IDS: (ColumnKind | undefined)[] = ['USERNAME', 'ID_NUMBER', 'EMAIL'];
const YEAR_OR_LETTER = /^(year(group|level)?|gradelevel|年级|курс|параллель|литера?|буква)$/;

function headerStrength(row: string[], top: string[][]): number {
  const kinds = kindsByHeading(row);
  const known = new Set(kinds.filter(Boolean)).size;
  if (known > 1) return known + (hasNames(kinds) ? 10 : 0);
  // One known word may also be a title ("Class; 7B") or somebody's role ("Student").
  const column = kinds.findIndex((kind) => kind && !kind.startsWith('GROUP'));
  if (column < 0 || row.some((cell) => cell.includes('@'))) return 0;
  if (top.filter((other) => other !== row && other[column] === row[column]).length > top.length / 3) return 0;
  return hasNames(kinds) ? 10 : 1;
}

/** The row near the top that looks most like a header, and how much. */
export function findHeader(rows: string[][]): { row: number; strength: number } {
  return rows
    .slice(0, TOP_ROWS)
    .map((row, index, top) => ({ row: index + 1, strength: headerStrength(row, top) }))
    .reduce((leader, next) => (next.strength > leader.strength ? next : leader), { row: 0, strength: 0 });
}

/** "7A, Chess" is two groups where either also stands alone, but "Econ 101, Fall" may be one. */
function groupOrList(cells: string[]): Guess {
  const lists = cells.filter((cell) => cell.includes(',') && !/^\d+, ?\p{L}$/u.test(cell));
  if (lists.length === 0) return { kind: 'GROUP', unclear: false };
  const isSure = (list: string) =>
    /,\S|, and /.test(list) || list.split(', ').some((part) => cells.includes(part));
  return { kind: 'GROUP_LIST', unclear: !lists.some(isSure) };
}

function guessByHeadings(header: string[], columns: string[][], isOurs: boolean): Guess[] {
  const keys = header.map(headingKey);
  const counting = kindsByHeading(header).map(
    (kind, at) => !isOurs && IDS.includes(kind) && countsRows(columns[at] ?? [], keys[at] ?? ''),
  );
  const kinds = kindsByHeading(header.map((heading, at) => (counting[at] ? '№' : heading)));
  const has = (...wanted: (ColumnKind | undefined)[]) =>
    kinds.some((kind, at) => wanted.includes(kind) && columns[at]?.length);
  const half = columns.find((cells, at) => cells.length > 0 && hasNames([kinds[at]])) ?? [];
  const hasWholeNames = (has('GIVEN_NAME') && has('FAMILY_NAME')) || mostly(half, /\S \S|^\p{sc=Han}{2}/u);
  const lacksHalf = !hasWholeNames && !has('NAME');

  // "7" under Year and "A" under Form may be one class, 7A.
  const isShort = (at: number) => mostly(columns[at] ?? [], /^(\d|1[0-3]|\p{L}|\d+班|[高初].|.年级)$/u);
  const form = kinds.indexOf('GROUP');
  // Beside a numbered section, a grade is a mark.
  const isYear = (key: string) =>
    YEAR_OR_LETTER.test(key) || (key === 'grade' && !mostly(columns[form] ?? [], /\d/));
  const parts = [keys.findIndex(isYear), form];

  return columns.map((cells, at): Guess => {
    const [kind, key = ''] = [kinds[at], keys[at]];
    if (parts.includes(at) && parts.every(isShort)) return { kind: 'GROUP_PART', unclear: true };
    if (kind === 'GROUP') return groupOrList(cells);
    // A class may go by given names alone, but hardly by surnames.
    if (kind) return { kind, unclear: kind === 'FAMILY_NAME' && lacksHalf };
    // An unknown heading matters only over what the file seems to lack.
    const looks = SECRET.test(key) || BESIDE_THE_POINT.test(key) ? 'IGNORED' : kindOf(cells);
    const isGroup = looks === 'GROUP' || (looks !== 'IGNORED' && /(class|cohort|группа|班)$/.test(key));
    if (isGroup && !has('GROUP', 'GROUP_LIST'))
      return { kind: looks === 'GROUP' ? looks : 'IGNORED', unclear: true };
    const isId = IDS.includes(looks) || (!looks && /id$|login|user|логин/.test(key));
    const mayBeHalf = lacksHalf || (!hasWholeNames && kinds[at - 1] === 'NAME');
    return { kind: 'IGNORED', unclear: isId ? !has(...IDS) : looks === 'NAME' && mayBeHalf };
  });
}

export function findLayout(rows: string[][], corrections: Corrections): Layout {
  const headerRow = Math.max(0, corrections.headerRow ?? findHeader(rows).row);
  const header = rows[headerRow - 1] ?? [];
  const isOurs = header.includes(ALL_GROUPS);
  const isCanvas = header.includes('ID') && header.some((heading) => heading.startsWith('SIS '));
  const written = rows.slice(headerRow).filter((row) => row.some(Boolean));
  const wide = written.filter((row) => filled(row).length > 1);
  const body = (wide.length >= written.length / 2 ? wide : written).slice(0, 500);
  const width = Math.max(header.length, ...body.map((row) => row.length));
  const cells = Array.from({ length: width }, (_, at) => filled(body.map((row) => row[at] ?? '')));

  const guesses = kindsByHeading(header).some(Boolean)
    ? guessByHeadings(header, cells, isOurs)
    : kindsByContent(cells).map((kind): Guess => ({ kind: kind ?? 'IGNORED', unclear: !kind }));
  const columns = guesses.map((guess, at): Column => {
    const [heading = '', values = []] = [header[at], cells[at]];
    const isSecret = SECRET.test(headingKey(heading));
    const told = corrections.columns && (corrections.columns[at] ?? 'IGNORED');
    const kind = isSecret ? 'IGNORED' : (told ?? guess.kind);
    const isShown = kind !== 'IGNORED' || !(isSecret || mostly(values, PASSWORD_LIKE));
    const examples = isShown ? values.slice(0, 3).map(excerpt) : [];
    return { heading: excerpt(heading) || null, kind, unclear: guess.unclear && !told, examples };
  });
  return { headerRow, header, columns, isOurs, isCanvas };
}
