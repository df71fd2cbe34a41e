// read-excel-file gives cell values. What it leaves out and a roster needs is picked from the XML here:
// hidden sheets, merged cells, and the zeros that a format such as 000000 puts before an id.
import { strFromU8, strToU8, type Unzipped, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { MAX_LINES } from './delimited.ts';
import { Unreadable } from '../problems.ts';
import type { Sheet } from '../reading.ts';

const tags = (xml: string, name: string) => xml.match(new RegExp(`<(\\w+:)?${name}\\s[^<>]*>`, 'g')) ?? [];
const attribute = (tag: string, name: string) => new RegExp(`[\\s:]${name}="([^"]*)"`).exec(tag)?.[1];
const columnIndex = (letters: string) => [...letters].reduce((n, c) => n * 26 + c.charCodeAt(0) - 64, 0) - 1;

/** For each cell style, the number of digits that it pads to. */
function paddedWidths(styles: string): number[] {
  const formats = new Map(
    tags(styles, 'numFmt').map((tag) => [attribute(tag, 'numFmtId'), attribute(tag, 'formatCode') ?? '']),
  );
  return tags(styles.split('cellXfs')[1] ?? '', 'xf').map(
    (tag) => /^0{2,30}$/.exec(formats.get(attribute(tag, 'numFmtId')) ?? '')?.[0].length ?? 0,
  );
}

function withLeadingZeros(xml: string, widths: number[]): string {
  if (!widths.some(Boolean)) return xml;
  return xml.replace(/(<c\s[^<>]*>)<v>(\d+)</g, (whole, tag: string, digits: string) => {
    if ((attribute(tag, 't') ?? 'n') !== 'n') return whole;
    return `${tag}<v>${digits.padStart(widths[Number(attribute(tag, 's'))] ?? 0, '0')}<`;
  });
}

function checkLength(xml: string): void {
  const lastValue = Math.max(xml.lastIndexOf('</v>'), xml.lastIndexOf('</is>'));
  const rowStart = xml.lastIndexOf('<row ', lastValue);
  const lastRow = Number(attribute(xml.slice(rowStart, rowStart + 200), 'r'));
  if (lastValue > 0 && lastRow > MAX_LINES) throw new Unreadable('TOO_MANY_ROWS');
}

const mergesIn = (xml: string): Sheet['merges'] =>
  tags(xml, 'mergeCell').flatMap((tag) => {
    const [, letters, top, bottom] = /ref="([A-Z]+)(\d+):\1(\d+)"/.exec(tag) ?? [];
    return letters
      ? [{ column: columnIndex(letters), top: Number(top) - 1, bottom: Number(bottom) - 1 }]
      : [];
  });

/** Whole numbers may be stored as 2.024001E7 or 417.0. */
const numberText = (stored: string) => (/^\d+$/.test(stored) ? stored : String(Number(stored)));
const cellText = (cell: unknown) =>
  cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String(cell ?? '');

/** The visible sheets of an unpacked xlsx file, with each cell as the text that Excel shows. */
export async function readWorkbook(files: Unzipped): Promise<Sheet[]> {
  const text = (path: string) => strFromU8(files[path] ?? new Uint8Array());
  const widths = paddedWidths(text('xl/styles.xml'));
  const relations = tags(text('xl/_rels/workbook.xml.rels'), 'Relationship');
  const prepared = { ...files };
  const extras = tags(text('xl/workbook.xml'), 'sheet').map((tag) => {
    const relation = relations.find((each) => attribute(each, 'Id') === attribute(tag, 'id')) ?? '';
    const path = `xl/${attribute(relation, 'Target')?.replace(/^\/xl\//, '')}`;
    const xml = text(path);
    checkLength(xml);
    prepared[path] = strToU8(withLeadingZeros(xml, widths));
    return { hidden: /hidden/i.test(attribute(tag, 'state') ?? ''), merges: mergesIn(xml) };
  });

  const repacked = new Uint8Array(zipSync(prepared, { level: 0 })).buffer;
  const sheets = await readXlsxFile(repacked, { parseNumber: numberText }).catch(() => {
    throw new Unreadable('DAMAGED');
  });
  return sheets.flatMap(({ sheet, data }, index) =>
    extras[index]?.hidden
      ? []
      : [{ name: sheet, rows: (data ?? []).map((row) => row.map(cellText)), merges: extras[index]?.merges }],
  );
}
