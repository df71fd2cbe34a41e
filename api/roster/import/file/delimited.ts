import Papa from 'papaparse';
import { Unreadable } from '../problems.ts';
import { isWide } from '../cells.ts';
import { MAX_LINES } from '../reading.ts';
import { findHeader, TOP_ROWS } from '../table/headings.ts';
import { plainList, runOnList } from './plain-list.ts';

/** Padding, DOS's end-of-file mark, stray byte-order marks, and the fence around a list copied from a chat. */
// oxlint-disable-next-line no-control-regex
const DEBRIS = /[\0\x1a\uFEFF]|^```.*/gm;

function parse(text: string, delimiter: string, preview: number) {
  // People type a space between a delimiter and a quoted cell.
  const tidy = text.replace(/("[^"\n]*")|(?<=[,;\t|]) (?=")/g, '$1');
  return Papa.parse<string[]>(tidy, { delimiter, newline: '\n', preview });
}

/** "Lee, Ann" on every line is a list of names, not two columns. */
const commasAreInNames = (rows: string[][]) =>
  rows.every((row) => row.slice(1).every((cell) => /^ \p{L}[^\d@]*$/u.test(cell) || !cell.trim())) &&
  rows.some(isWide);

/** Undefined for a plain list. */
function guessDelimiter(text: string): string | undefined {
  const top = text.split('\n', 4 * TOP_ROWS).join('\n');
  const trials = ['\t', ';', ',', '|', '，'].map((delimiter) => {
    const rows = parse(top, delimiter, TOP_ROWS).data;
    return { delimiter, rows, ...findHeader(rows) };
  });
  const [best] = trials.toSorted((a, b) => b.strength - a.strength || b.header.length - a.header.length);
  if (best?.strength) return best.header.length > 1 ? best.delimiter : undefined;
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

  const runOn = runOnList(text.trim());
  if (runOn && findHeader(runOn).strength === 0) return runOn;
  const delimiter = declared ?? guessDelimiter(text);
  const parsed = delimiter ? parse(text, delimiter, 0) : undefined;
  const unclosed = parsed
    ? (parsed.errors.find(({ type }) => type === 'Quotes')?.row ?? -1)
    : text.split('\n').findIndex((line) => /^"[^"]*$/.test(line));
  if (unclosed >= 0) throw new Unreadable('UNCLOSED_QUOTE', { row: unclosed + 1 });
  return parsed?.data ?? plainList(text);
}
