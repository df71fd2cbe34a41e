import { mapInTurns } from './structures/map-in-turns.ts';

/** Text that another system matches letter for letter, and would not know with a tab in front. */
export class Verbatim {
  constructor(readonly text: string) {}
}

export type CsvCell = Verbatim | string | number | boolean | null | undefined;

/** Excel splits at the list separator of its language: a semicolon where decimals have a comma. */
export type CsvDelimiter = ',' | ';';

/** Excel's East Asian editions take full-width signs and digits for the ordinary ones. */
const plainForm = (text: string): string => text.normalize('NFKC').replaceAll('−', '-');

const FORMULA = /^'*\s*[=+\-@]|^'+\d/;

/** The words that may stand beside the digits of a date, a time or an amount, in the app's three languages. */
const UNITS = new RegExp(
  [
    'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?',
    '(янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)[а-я]{0,5}|(?<=\\d{4} ?)г|руб|р(?=\\.)',
    '[一二三四五六七八九十]+月|[年月日时分秒]|[上下]午',
    '[ap]m|(?<=\\d )[ap]$|(?<=:\\d+)[ap]$|(?<=\\d)e[+-]?(?=\\d)',
  ].join('|'),
  'gi',
);

const DIGITS_AND_SIGNS = /^(?=.*\d)[\d\s.,:/()%\p{Sc}-]+$/u;
const CONSTANT = /^(true|false|истина|ложь|#[\p{L}/0]+[!?]|#n\/a|#н\/д)$/iu;

/** Whether a spreadsheet would turn it into a number, a date, a time or a constant: 00417, 1e5, Sep-26, 9 A, TRUE. */
const readsAsValue = (text: string): boolean =>
  CONSTANT.test(text) || (/\d/.test(text) && DIGITS_AND_SIGNS.test(text.replaceAll(UNITS, ' ')));

function writeText(text: string, isVerbatim = false): string {
  const plain = plainForm(text);
  if (isVerbatim && text === '-') return text;
  const inert = FORMULA.test(plain) ? `'${text}` : !isVerbatim && readsAsValue(plain) ? `\t${text}` : text;
  // Both delimiters are quoted, so that a spreadsheet set to the other one cannot start a cell mid-text.
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function writeCell(cell: CsvCell, delimiter: CsvDelimiter): string {
  if (typeof cell === 'string') return writeText(cell);
  if (cell instanceof Verbatim) return writeText(cell.text, true);
  const text = String(cell ?? '');
  return delimiter === ';' ? text.replace('.', ',') : text;
}

const writeRow = (row: readonly CsvCell[], delimiter: CsvDelimiter): string =>
  `${row.map((cell) => writeCell(cell, delimiter)).join(delimiter)}\r\n`;

/** A file in which a spreadsheet shows strings as text and runs none. The byte-order mark tells Excel it is UTF-8. */
export function writeCsv(rows: Iterable<readonly CsvCell[]>, delimiter: CsvDelimiter = ','): string {
  let file = '\uFEFF';
  for (const row of rows) file += writeRow(row, delimiter);
  return file;
}

/** `writeCsv` for many thousands of rows, with moves in between. */
export async function writeCsvRows<Line>(
  head: readonly (readonly CsvCell[])[],
  lines: readonly Line[],
  rowOf: (line: Line) => readonly CsvCell[],
  delimiter: CsvDelimiter,
): Promise<string> {
  const rows = await mapInTurns(lines, (line) => writeRow(rowOf(line), delimiter));
  return writeCsv(head, delimiter) + rows.join('');
}

/** `columns` has each heading with what goes under it. */
export function writeCsvInTurns<Line>(
  columns: Readonly<Record<string, (line: Line) => CsvCell>>,
  lines: readonly Line[],
  delimiter: CsvDelimiter,
): Promise<string> {
  const cells = Object.values(columns);
  return writeCsvRows([Object.keys(columns)], lines, (line) => cells.map((cell) => cell(line)), delimiter);
}

/** Takes off the apostrophe with which `writeCsv` disarms a formula. */
export const withoutFormulaGuard = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(plainForm(cell)) ? cell.slice(1) : cell;
