export type CsvCell = string | number | boolean | null | undefined;

/** Excel splits at the list separator of its language: a semicolon where decimals have a comma. */
export type CsvDelimiter = ',' | ';';

const FORMULA = /^'*\s*[=+\-@]|^'+\d/;

/** Text that a spreadsheet would turn into a number or a date: 00417, 1e5, 10-2, 2026/27. */
const NUMBER_LIKE = /^\d[\d\s.,:/-]*(e\+?\d+)?$/i;

function writeText(text: string): string {
  const inert = FORMULA.test(text) ? `'${text}` : NUMBER_LIKE.test(text) ? `\t${text}` : text;
  // Both delimiters are quoted, so that a spreadsheet set to the other one cannot start a cell mid-text.
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function writeCell(cell: CsvCell, delimiter: CsvDelimiter): string {
  if (typeof cell === 'string') return writeText(cell);
  const text = String(cell ?? '');
  return delimiter === ';' ? text.replace('.', ',') : text;
}

/** A file in which a spreadsheet shows strings as text and runs none. The byte-order mark tells Excel it is UTF-8. */
export function writeCsv(rows: Iterable<readonly CsvCell[]>, delimiter: CsvDelimiter = ','): string {
  let file = '\uFEFF';
  for (const row of rows) file += `${row.map((cell) => writeCell(cell, delimiter)).join(delimiter)}\r\n`;
  return file;
}

/** Takes off the apostrophe with which `writeCsv` disarms a formula. */
export const withoutFormulaGuard = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
