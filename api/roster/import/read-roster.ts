import { openFile } from './file/open-file.ts';
import { problem, Unreadable } from './problems.ts';
import { filled } from './cells.ts';
import { type Corrections, emptyReading, MAX_GROUPS, MAX_ROWS, type Reading, type Sheet } from './reading.ts';
import { hasNames, headingKey } from './table/headings.ts';
import { findHeader, findLayout, type Layout } from './table/layout.ts';
import { listPeople } from './table/list-people.ts';
import { groupIn } from './table/titles.ts';

/** No name mixes alphabets within a word ("Josй"), or has symbols or a run of accents ("Àííà"). */
const GARBLED =
  /[a-z][А-яЁё\p{sc=Han}]|[А-яЁё\p{sc=Han}][a-z]|[A-Z][А-я]|[À-ÿ]{3}|(?![\0-~№])[\p{S}\p{No}¡¿§¶µ]/u;

const sizeOf = (rows: string[][]) => rows.filter((row) => row.some(Boolean)).length;

/** The sheet that is most like a roster, and those with the same headings: offices keep a sheet a class. */
function chooseSheets(sheets: Sheet[], chosen: string | null | undefined): Sheet[] {
  if (chosen && sheets[0]?.name) {
    if (!sheets.some(({ name }) => name === chosen)) throw new Unreadable('NO_SUCH_SHEET', { value: chosen });
    return sheets.filter(({ name }) => name === chosen);
  }
  const rated = sheets.map((sheet) => {
    const { row, strength } = findHeader(sheet.rows);
    const headings = strength >= 10 ? sheet.rows[row - 1]?.map(headingKey).join().replace(/,+$/, '') : sheet;
    return { sheet, headings, strength: strength || sizeOf(sheet.rows) / Number.MAX_SAFE_INTEGER };
  });
  const [best] = rated.toSorted((a, b) => b.strength - a.strength);
  return rated.flatMap(({ sheet, headings }) => (headings === best?.headings ? sheet : []));
}

/** Stops at "which column is which?" unless the columns are beyond doubt or the teacher has said. */
function requireClearColumns(sheet: Sheet, { headerRow, header, columns }: Layout, isTold: boolean): void {
  const place = { row: headerRow || sheet.rows.findIndex((row) => row.some(Boolean)) + 1, sheet: sheet.name };
  const body = sheet.rows.slice(headerRow);
  const used = columns.filter(({ examples }) => examples.length > 0 || sizeOf(body) < 2);
  if (!hasNames(used.map(({ kind }) => kind))) throw new Unreadable('NO_NAME_COLUMN', place);
  const unclear = columns.findIndex((column) => column.unclear);
  if (unclear >= 0) throw new Unreadable('UNCLEAR_COLUMNS', { ...place, value: String(unclear + 1) });
  // The users.csv of OneRoster 1.2 and of School Data Sync 2.1 list guardians, who have agents or no username.
  if (isTold || sheet.setAside || !header.includes('sourcedId') || header.includes('role')) return;
  const [agents, login] = [header.indexOf('agentSourcedIds'), header.indexOf('username')];
  if (body.some((row) => row[agents] || (row[0] && row[login] === '')))
    throw new Unreadable('ROLES_ELSEWHERE', place);
}

function readSheets(all: Sheet[], corrections: Corrections, reading: Reading): void {
  reading.sheets = all.flatMap(({ name }) => name ?? []);
  const chosen = chooseSheets(all, corrections.sheet);
  const unused = new Map(corrections.rows?.map((correction) => [correction.key, correction]));
  let rowCount = 0;
  for (const whole of all.filter(({ rows }) => sizeOf(rows) > 0)) {
    if (!chosen.includes(whole)) {
      reading.skipped.push({ reason: 'OTHER_SHEET', text: whole.name ?? '' });
      continue;
    }
    // A sheet's name is worth mentioning only among several.
    const sheet = { ...whole, name: all.length > 1 ? whole.name : null };
    const layout = findLayout(sheet.rows, corrections);
    const { headerRow, columns, isOurs } = layout;
    if (rowCount === 0) Object.assign(reading, { headerRow, columns, listsAllGroups: isOurs });
    if ((rowCount += sizeOf(sheet.rows.slice(headerRow))) > MAX_ROWS) throw new Unreadable('TOO_MANY_ROWS');
    requireClearColumns(sheet, layout, !!corrections.columns);
    const groups = corrections.groupBySheet && whole.name ? [whole.name] : [];
    listPeople(sheet, layout, reading, { rows: unused, groups });
  }

  const { people, problems, skipped, encoding } = reading;
  if (people.length > MAX_ROWS) throw new Unreadable('TOO_MANY_ROWS');
  if (new Set(people.flatMap(({ groups }) => groups)).size > MAX_GROUPS)
    throw new Unreadable('TOO_MANY_GROUPS');
  const isLegacy = encoding?.startsWith('UTF') === false;
  const garbled = !corrections.encoding && isLegacy && people.find(({ name }) => GARBLED.test(name));
  if (garbled) throw new Unreadable('UNCLEAR_ENCODING', { row: garbled.row, value: garbled.name });
  for (const value of unused.keys()) problems.push(problem('NO_SUCH_ROW', { value }));
  if (people.length + problems.length === 0) throw new Unreadable('NOBODY');

  const titles = skipped.filter(({ reason, row = 0 }) => reason === 'TITLE' && row <= (people[0]?.row ?? 0));
  const names = [...titles.map(({ text }) => text), ...(chosen.length === 1 ? [chosen[0]?.name ?? ''] : [])];
  reading.suggestedGroups = [...new Set(filled(names.map(groupIn)))].slice(-4);
}

/** The people whom a file lists. It knows nothing of who is stored already. */
export async function readRoster(bytes: Buffer, corrections: Corrections = {}): Promise<Reading> {
  const reading = emptyReading();
  try {
    readSheets(await openFile(bytes, reading, corrections.encoding), corrections, reading);
    return reading;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { ...reading, people: [], problems: [...reading.problems, error.problem] };
  }
}
