import { readXlsx } from 'hucre/xlsx';
import { format } from 'numfmt';
import { Unreadable } from '../problems.ts';
import { MAX_LINES, type Sheet } from '../reading.ts';

function shown(value: unknown, pattern = 'General'): string {
  if (typeof value !== 'number' && !(value instanceof Date)) return String(value ?? '');
  // Excel keeps 15 digits, so a longer id is lost. One that it only shows short, for want of width, is whole.
  if (typeof value === 'number' && value >= 1e15) return value.toExponential();
  if (Number.isInteger(value) && /^(general|@)$/i.test(pattern)) return String(value);
  return format(pattern, value, { ignoreTimezone: true, throws: false });
}

/** The visible sheets of an xlsx file, with each cell as the text that Excel shows. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const { sheets } = await readXlsx(bytes, {
    readStyles: true,
    range: `A1:IV${MAX_LINES}`,
    sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
  }).catch(() => {
    throw new Unreadable('DAMAGED');
  });
  return sheets.map(({ name, rows, cells, rowDefs, merges }) => ({
    name,
    merges,
    setAside: (row) => (rowDefs?.get(row)?.hidden ? 'HIDDEN' : undefined),
    rows: rows.map((values, row) =>
      values
        .slice(0, values.findLastIndex((value) => value !== null) + 1)
        .map((value, column) => shown(value, cells?.get(`${row},${column}`)?.style?.numFmt)),
    ),
  }));
}
