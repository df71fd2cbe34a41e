import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { withoutFormulaGuard } from '../../../platform/csv.ts';
import { Unreadable } from '../problems.ts';
import { visibleText } from '../cells.ts';
import { type Encoding, MAX_BYTES, type Reading, type Sheet } from '../reading.ts';
import { notEnrolled, unpack } from './archive.ts';
import { splitText } from './delimited.ts';

/** The detector's names for each encoding. The decoder knows the first. */
const CODECS: Record<Encoding, [string, ...string[]]> = {
  UTF_8: ['utf-8', 'utf-8-sig', 'ascii'],
  UTF_16LE: ['utf-16-le', 'utf-16'],
  UTF_16BE: ['utf-16-be'],
  WINDOWS_1251: ['cp1251'],
  // Scored by Western languages alone, one short list in ten with a few accents loses to Cyrillic.
  WINDOWS_1252: ['cp1252', 'cp1250'],
  IBM866: ['cp866'],
  GBK: ['gb18030'],
};
const DETECTION = { includeEncodings: Object.values(CODECS).flat(), compatNames: false, maxBytes: MAX_BYTES };

function decode(bytes: Buffer, chosen?: Encoding | null) {
  const found = chosen ? CODECS[chosen][0] : chardet.detect(bytes, DETECTION).encoding;
  // The detector has one name for both byte-order marks.
  const codec = found === 'utf-16' && bytes[0] === 0xfe ? 'utf-16-be' : (found ?? '');
  const encoding = (Object.keys(CODECS) as Encoding[]).find((each) => CODECS[each].includes(codec));
  if (!encoding) throw new Unreadable('NOT_A_TABLE');
  return { encoding, text: iconv.decode(bytes, CODECS[encoding][0]) };
}

function tidyCell(cell: string): string {
  const text = visibleText(cell);
  // ="00417" and '00417 are how exports keep Excel from dropping the zeros.
  const [, quoted, marked] = /^="(\w*)"$|^'(\d+)$/.exec(text) ?? [];
  return quoted ?? marked ?? withoutFormulaGuard(text);
}

const tidy = (rows: string[][]) => rows.map((row) => row.slice(0, 256).map((cell) => cell && tidyCell(cell)));

/** A file's cells. Its kind is told from its bytes, since Blackboard, for one, calls a text file .xls. */
export async function openFile(bytes: Buffer, reading: Reading, chosen?: Encoding | null): Promise<Sheet[]> {
  function rowsOf(content: Uint8Array): string[][] {
    const { text, encoding } = decode(Buffer.from(content), chosen);
    if (/^\s*(\{\\rtf|<(\?xml|!doctype|html|table|meta)|[[{]\s*["{])/i.test(text.slice(0, 200)))
      throw new Unreadable('NOT_A_TABLE');
    reading.encoding ??= encoding;
    return tidy(splitText(text));
  }

  const signature = bytes.toString('hex', 0, 4);
  if (signature === 'd0cf11e0') throw new Unreadable('OLD_EXCEL');
  if (signature !== '504b0304') return [{ name: null, rows: rowsOf(bytes) }];

  const files = Object.entries(unpack(bytes));
  if (files.some(([path]) => path === 'xl/workbook.xml')) {
    const { readWorkbook } = await import('./workbook.ts');
    return (await readWorkbook(bytes)).map((sheet) => ({ ...sheet, rows: tidy(sheet.rows) }));
  }
  const [rows, roles, relationships] = ['users|students?', 'roles', 'relationships'].map((name) => {
    const file = files.find(([path]) => new RegExp(`(^|/)(${name})\\.csv$`, 'i').test(path));
    return file && rowsOf(file[1]);
  });
  if (!rows) throw new Unreadable('NOT_A_TABLE');
  return [{ name: null, rows, setAside: roles && notEnrolled(rows, roles, relationships ?? []) }];
}
