import { withoutFormulaGuard } from '../../../platform/csv.ts';
import { unpack } from './archive.ts';
import { decode } from './decode.ts';
import { splitText } from './delimited.ts';
import { Unreadable } from '../problems.ts';
import { type Encoding, MAX_BYTES, type Sheet } from '../reading.ts';
import { visibleText } from '../visible-text.ts';
import { readWorkbook } from './workbook.ts';

const ZIP = '504b0304';
const OLE = 'd0cf11e0';

/** Where the zipped exports of OneRoster and School Data Sync keep their people. */
const PEOPLE_FILE = /(^|\/)(users|students?)\.csv$/i;

const MAX_COLUMNS = 256;

function tidyCell(cell: string): string {
  const text = visibleText(cell);
  // ="00417" and '00417 are how exports keep Excel from dropping the zeros.
  const [, quoted, marked] = /^="(\w*)"$|^'(\d+)$/.exec(text) ?? [];
  return quoted ?? marked ?? withoutFormulaGuard(text);
}

const tidy = (sheet: Sheet): Sheet => ({
  ...sheet,
  rows: sheet.rows.map((row) => row.slice(0, MAX_COLUMNS).map((cell) => cell && tidyCell(cell))),
});

/** A file's cells. Its kind is told from its bytes, since Blackboard, for one, calls a text file .xls. */
export async function openFile(
  bytes: Buffer,
  onEncoding: (encoding: Encoding) => void,
  chosen?: Encoding | null,
): Promise<Sheet[]> {
  if (bytes.length > MAX_BYTES) throw new Unreadable('TOO_LARGE');
  const signature = bytes.toString('hex', 0, 4);
  if (signature === OLE) throw new Unreadable('OLD_EXCEL');

  let content = bytes;
  if (signature === ZIP) {
    const files = unpack(bytes);
    if (files['xl/workbook.xml']) return (await readWorkbook(files)).map(tidy);
    const people = Object.entries(files).find(([path]) => PEOPLE_FILE.test(path));
    if (!people) throw new Unreadable('NOT_A_TABLE');
    content = Buffer.from(people[1]);
  }

  const { text, encoding } = decode(content, chosen);
  onEncoding(encoding);
  return [tidy({ name: null, rows: splitText(text) })];
}
