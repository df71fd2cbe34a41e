// Which column is which. Whatever is in doubt is marked unclear, and asked about.
import { filled, isTable, isWide, mostly, written } from '../cells.ts';
import { excerpt, Unreadable } from '../problems.ts';
import type { Column, Corrections, Sheet } from '../reading.ts';
import { countsRows, kindOf, kindsByContent, WHOLE_NAME } from './contents.ts';
import { ALL_GROUPS, BESIDE_THE_POINT, findHeader, headingKey, isName, kindsByHeading } from './headings.ts';

export type Table = ReturnType<typeof toTable>;
type Guess = Pick<Column, 'kind' | 'unclear'>;

const SECRET =
  /pass(w|code|phrase|$)|pwd|^pw$|pin(code)?$|secret|kennwort|motdepasse|contraseña|парол|密[码碼]|口令/;
const PASSWORD_LIKE = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[^\s@]{6,}$/;
const YEAR_OR_LETTER = /^(year(group|level)?|gradelevel|年级|курс|параллель|литера?|буква)$/;

const isId = (kind = '') => ['USERNAME', 'ID_NUMBER', 'EMAIL'].includes(kind);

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
  const isCounter = (heading: string, at: number) =>
    !isOurs && isId(kindsByHeading([heading])[0]) && countsRows(columns[at] ?? [], heading);
  const kinds = kindsByHeading(header.map((heading, at) => (isCounter(heading, at) ? '№' : heading)));
  const given = kinds.filter((_, at) => columns[at]?.length);
  const names = columns.find((cells, at) => cells[0] && isName(kinds[at])) ?? [];
  const areWhole =
    (given.includes('GIVEN_NAME') && given.includes('FAMILY_NAME')) || mostly(names, WHOLE_NAME);
  const lacksHalf = !areWhole && !given.includes('NAME');

  // "7" under Year and "A" under Form may be one class, 7A. Beside a numbered section, a grade is a mark.
  const isShort = (at: number) => mostly(columns[at] ?? [], /^(\d|1[0-3]|\p{L}|\d+班|[高初].|.年级)$/u);
  const form = kinds.indexOf('GROUP');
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
    const hintsAtClass = /(class|cohort|группа|班)$/.test(key) || mostly(cells, /^\p{L}{1,5}[ -]\d+$/u);
    const mayBeGroup = looks === 'GROUP' || (looks !== 'IGNORED' && hintsAtClass);
    if (mayBeGroup && !given.some((other) => other?.startsWith('GROUP')))
      return { kind: looks === 'GROUP' ? looks : 'IGNORED', unclear: true };
    const mayBeId = looks ? isId(looks) : /id$|login|user|логин/.test(key);
    const mayBeHalf = looks === 'NAME' && (lacksHalf || (!areWhole && kinds[at - 1] === 'NAME'));
    return { kind: 'IGNORED', unclear: mayBeHalf || (mayBeId && !given.some(isId)) };
  });
}

/** `label` is what rows' keys and problems call the sheet. */
export function toTable(sheet: Sheet, label: string | null, corrections: Corrections) {
  const headerRow = Math.max(0, corrections.headerRow ?? findHeader(sheet.rows).row);
  const header = sheet.rows[headerRow - 1] ?? [];
  // In our own export every row is a person and every cell means what it says.
  const isOurs = header.includes(ALL_GROUPS);
  const isCanvas = header.includes('ID') && header.some((heading) => heading.startsWith('SIS '));
  const body = written(sheet.rows.slice(headerRow));
  const sample = (isTable(body) ? body.filter(isWide) : body).slice(0, 500);
  const width = Math.max(header.length, ...sample.map((row) => row.length));
  const cells = Array.from({ length: width }, (_, at) => filled(sample.map((row) => row[at] ?? '')));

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
  return { ...sheet, label, headerRow, header, body, columns, isOurs, isCanvas };
}

/** Stops at "which column is which?" unless the columns are beyond doubt or the teacher has said. */
export function requireClearColumns(table: Table, corrections: Corrections): void {
  const { rows, headerRow, header, body, columns } = table;
  const place = { row: headerRow || rows.findIndex((row) => row.some(Boolean)) + 1, sheet: table.label };
  if (!columns.some(({ kind, examples }) => isName(kind) && (examples[0] || body.length < 2)))
    throw new Unreadable('NO_NAME_COLUMN', place);
  const unclear = columns.findIndex((column) => column.unclear);
  if (unclear >= 0) throw new Unreadable('UNCLEAR_COLUMNS', { ...place, value: String(unclear + 1) });
  // The users.csv of OneRoster 1.2 and of School Data Sync 2.1 list guardians, who have agents or no username.
  if (corrections.columns || table.setAside || !header.includes('sourcedId') || header.includes('role'))
    return;
  const [agents, login] = [header.indexOf('agentSourcedIds'), header.indexOf('username')];
  if (body.some((row) => row[agents] || (row[0] && row[login] === '')))
    throw new Unreadable('ROLES_ELSEWHERE', place);
}
