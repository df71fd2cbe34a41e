import { filled } from './table/contents.ts';
import { hasNames, headingKey } from './table/headings.ts';
import { findHeader, findLayout, type Layout } from './table/layout.ts';
import { listPeople } from './table/list-people.ts';
import { openFile } from './file/open-file.ts';
import { excerpt, Unreadable } from './problems.ts';
import {
  type Column,
  type Corrections,
  emptyReading,
  MAX_GROUPS,
  MAX_ROWS,
  type Reading,
  type Sheet,
} from './reading.ts';

const writtenRows = (sheet: Sheet) => sheet.rows.filter((row) => row.some(Boolean));

function headingsOf({ rows }: Sheet): string {
  const header = findHeader(rows);
  return header.strength >= 10 ? (rows[header.row - 1] ?? []).map(headingKey).join().replace(/,+$/, '') : '';
}

/** The sheet that is most like a roster, and those with the same headings: offices keep a sheet a class. */
function chooseSheets(sheets: Sheet[], chosen: string | null | undefined): Sheet[] {
  if (chosen && sheets.some((sheet) => sheet.name !== null)) {
    const sheet = sheets.find(({ name }) => name === chosen);
    if (!sheet) throw new Unreadable('NO_SUCH_SHEET', { value: chosen });
    return [sheet];
  }
  const [best] = sheets
    .map((sheet) => ({ sheet, strength: findHeader(sheet.rows).strength, size: writtenRows(sheet).length }))
    .sort((a, b) => b.strength - a.strength || (a.strength ? 0 : b.size - a.size));
  if (!best) return [];
  const headings = headingsOf(best.sheet);
  return headings ? sheets.filter((sheet) => headingsOf(sheet) === headings) : [best.sheet];
}

function describeColumns({ rows }: Sheet, { headerRow, kinds }: Layout): Column[] {
  const header = rows[headerRow - 1] ?? [];
  const body = rows.slice(headerRow, headerRow + 50);
  const width = Math.max(header.length, ...body.map((row) => row.length));
  return Array.from({ length: width }, (_, column) => {
    const heading = header[column] ? excerpt(header[column]) : null;
    const isSecret = /passw|пароль|密码/i.test(heading ?? '');
    const examples = isSecret ? [] : filled(body.map((row) => row[column] ?? '')).slice(0, 3);
    return { heading, kind: kinds[column] ?? 'IGNORED', examples: examples.map(excerpt) };
  });
}

function readSheets(all: Sheet[], corrections: Corrections, reading: Reading): void {
  reading.sheets = all.flatMap(({ name }) => name ?? []);
  const sheets = chooseSheets(all, corrections.sheet).filter((sheet) => writtenRows(sheet).length > 0);
  for (const other of all.filter((sheet) => !sheets.includes(sheet) && writtenRows(sheet).length > 0)) {
    reading.skipped.push({ row: null, sheet: null, reason: 'OTHER_SHEET', text: other.name ?? '' });
  }

  let rowCount = 0;
  for (const sheet of sheets) {
    const layout = findLayout(sheet.rows, corrections);
    if (sheet === sheets[0]) {
      reading.headerRow = layout.headerRow;
      reading.columns = describeColumns(sheet, layout);
      reading.listsAllGroups = layout.isOurs;
    }
    // A sheet's name is worth mentioning only among several.
    const name = all.length > 1 ? sheet.name : null;
    rowCount += sheet.rows.slice(layout.headerRow).filter((row) => row.some(Boolean)).length;
    if (rowCount > MAX_ROWS) throw new Unreadable('TOO_MANY_ROWS');
    if (!hasNames(layout.kinds)) {
      const row = layout.headerRow || sheet.rows.findIndex((cells) => cells.some(Boolean)) + 1;
      throw new Unreadable('NO_NAME_COLUMN', { row, sheet: name });
    }
    listPeople({ ...sheet, name }, layout, reading);
    if (reading.people.length > MAX_ROWS) {
      reading.people = [];
      throw new Unreadable('TOO_MANY_ROWS');
    }
  }
  if (new Set(reading.people.flatMap(({ groups }) => groups)).size > MAX_GROUPS) {
    reading.people = [];
    throw new Unreadable('TOO_MANY_GROUPS');
  }
  if (reading.people.length === 0 && reading.problems.length === 0) throw new Unreadable('NOBODY');
}

/** The people whom a file lists. It knows nothing of who is stored already. */
export async function readRoster(bytes: Buffer, corrections: Corrections = {}): Promise<Reading> {
  const reading = emptyReading();
  try {
    const sheets = await openFile(bytes, (encoding) => (reading.encoding = encoding), corrections.encoding);
    readSheets(sheets, corrections, reading);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    reading.problems.push(error.problem);
  }
  return reading;
}
