import Papa from 'papaparse';
import { filled } from '../table/contents.ts';
import { findHeader, TOP_ROWS } from '../table/layout.ts';
import { plainList } from './plain-list.ts';
import { Unreadable } from '../problems.ts';
import { MAX_ROWS } from '../reading.ts';
import { runOnList } from './run-on-list.ts';

const DELIMITERS = ['\t', ';', ',', '|', '，'];

/** Padding, DOS's end-of-file mark, stray byte-order marks, and the fence around a list copied from a chat. */
// oxlint-disable-next-line no-control-regex
const DEBRIS = /[\0\x1a\uFEFF]|^```.*/gm;

/** Room for the titles and blank rows around the most people that a file may hold. */
export const MAX_LINES = 3 * MAX_ROWS;

function parse(text: string, delimiter: string, preview: number) {
  // People type a space between a delimiter and a quoted cell.
  const tidy = text.replaceAll(`${delimiter} "`, (found, at: number) =>
    insideQuotes(text, at) ? found : `${delimiter}"`,
  );
  return Papa.parse<string[]>(tidy, { delimiter, newline: '\n', preview });
}

function insideQuotes(text: string, at: number): boolean {
  const before = text.slice(Math.max(0, at - 2000), at);
  return before.slice(before.lastIndexOf('\n') + 1).split('"').length % 2 === 0;
}

/** "Lee, Ann" on every line is a list of names, not two columns. */
const commasAreInNames = (rows: string[][]) =>
  rows.every((row) => row.slice(1).every((cell) => /^ \p{L}[^\d@]*$/u.test(cell) || !cell.trim())) &&
  rows.some((row) => filled(row).length > 1);

/** Undefined for a plain list. */
function guessDelimiter(text: string): string | undefined {
  const top = text.split('\n', 4 * TOP_ROWS).join('\n');
  const trials = DELIMITERS.map((delimiter) => {
    const rows = parse(top, delimiter, TOP_ROWS).data;
    const header = findHeader(rows);
    return { delimiter, rows, header, width: rows[header.row - 1]?.length ?? 0 };
  });

  const [headed] = trials
    .filter(({ header }) => header.strength > 0)
    .sort((a, b) => b.header.strength - a.header.strength || b.width - a.width);
  if (headed) return headed.width > 1 ? headed.delimiter : undefined;

  return trials.find(({ delimiter, rows }) => {
    const written = rows.filter((row) => row.some((cell) => cell.trim()));
    const split = written.filter((row) => row.length > 1).length;
    return split >= written.length / 2 && !(delimiter === ',' && commasAreInNames(written));
  })?.delimiter;
}

/** The rows of a CSV or TSV file or of a plain list. */
export function splitText(raw: string): string[][] {
  const lines = raw.replace(/\r*\n|\r|\u2028/g, '\n').replace(DEBRIS, '');
  // Excel obeys a first line such as "sep=;" and gives it no row number.
  const [hint = '', declared] = /^"?sep=(.)"?[,;\t ]*\n/i.exec(lines) ?? [];
  const text = lines.slice(hint.length).trimEnd();
  if (text.split('\n', MAX_LINES + 1).length > MAX_LINES) throw new Unreadable('TOO_MANY_ROWS');

  const runOn = runOnList(text);
  if (runOn && findHeader(runOn).strength === 0) return runOn;
  const delimiter = declared ?? guessDelimiter(text);
  if (!delimiter) {
    const unclosed = text.split('\n').findIndex((line) => /^"[^"]*$/.test(line));
    if (unclosed >= 0) throw new Unreadable('UNCLOSED_QUOTE', { row: unclosed + 1 });
    return plainList(text);
  }

  const { data, errors } = parse(text, delimiter, 0);
  const quote = errors.find((error) => error.type === 'Quotes');
  if (quote) throw new Unreadable('UNCLOSED_QUOTE', { row: (quote.row ?? 0) + 1 });
  return data;
}
