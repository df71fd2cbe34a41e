// A file becomes sheets of cells (file/), and a sheet becomes a table with known columns and then people (table/).
import { filled, written } from './cells.ts';
import { openFile } from './file/open-file.ts';
import { Unreadable } from './problems.ts';
import { type Corrections, emptyReading, type Reading, type Sheet } from './reading.ts';
import { findHeader, headingKey, NAMES_STRENGTH } from './table/headings.ts';
import { requireClearColumns, toTable } from './table/layout.ts';
import { listPeople } from './table/list-people.ts';
import { groupIn } from './table/titles.ts';

const MAX_GROUPS = 2500;

/** No name mixes alphabets within a word ("Josй"), or has symbols or a run of accents ("Àííà"). */
const GARBLED =
  /[a-z][А-яЁё\p{sc=Han}]|[А-яЁё\p{sc=Han}][a-z]|[A-Z][А-я]|[À-ÿ]{3}|(?![\0-~№])[\p{S}\p{No}¡¿§¶µ]/u;

/** The sheet that is most like a roster, and those with the same headings: offices keep a sheet a class. */
function likeliest(sheets: Sheet[]): Sheet[] {
  const rated = sheets.map((sheet) => {
    const { header, strength } = findHeader(sheet.rows);
    const headings = strength >= NAMES_STRENGTH ? header.map(headingKey).join().replace(/,+$/, '') : sheet;
    return { sheet, headings, strength, size: strength ? 0 : written(sheet.rows).length };
  });
  const [best] = rated.toSorted((a, b) => b.strength - a.strength || b.size - a.size);
  return rated.flatMap(({ sheet, headings }) => (headings === best?.headings ? sheet : []));
}

function readSheets(sheets: Sheet[], corrections: Corrections, reading: Reading): void {
  const { people, problems, skipped, encoding } = reading;
  reading.sheets = sheets.flatMap(({ name }) => name ?? []);
  const wanted = reading.sheets[0] && corrections.sheet;
  if (wanted && !reading.sheets.includes(wanted)) throw new Unreadable('NO_SUCH_SHEET', { value: wanted });
  const used = sheets.filter(({ rows }) => written(rows).length > 0);
  const chosen = wanted ? used.filter(({ name }) => name === wanted) : likeliest(used);
  for (const sheet of used)
    if (!chosen.includes(sheet)) skipped.push({ reason: 'OTHER_SHEET', text: sheet.name ?? '' });

  // A sheet's name is worth mentioning only among several.
  const tables = chosen.map((sheet) => toTable(sheet, sheets.length > 1 ? sheet.name : null, corrections));
  const { headerRow = 0, columns = [], isOurs = false } = tables[0] ?? {};
  Object.assign(reading, { headerRow, columns, listsAllGroups: isOurs });
  for (const table of tables) requireClearColumns(table, corrections);
  listPeople(tables, corrections, reading);

  if (new Set(people.flatMap(({ groups }) => groups)).size > MAX_GROUPS)
    throw new Unreadable('TOO_MANY_GROUPS');
  const isGuessed = !corrections.encoding && encoding?.startsWith('UTF') === false;
  const garbled = isGuessed && people.find(({ name }) => GARBLED.test(name));
  if (garbled) throw new Unreadable('UNCLEAR_ENCODING', { row: garbled.row, value: garbled.name });
  if (people.length + problems.length === 0) throw new Unreadable('NOBODY');

  const titles = skipped.filter(({ reason, row = 0 }) => reason === 'TITLE' && row <= (people[0]?.row ?? 0));
  const names = [...titles.map(({ text }) => text), (chosen.length === 1 && chosen[0]?.name) || ''];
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
