import { strToU8, zipSync } from 'fflate';

const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** A cell is text, a number, or `{ padded: 417 }`: a number in the format 000000. */
function cellXml(cell, address) {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (typeof cell === 'object') return `<c r="${address}" s="1"><v>${cell.padded}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${escape(cell)}</t></is></c>`;
}

function sheetXml({ rows, merges = [] }) {
  const data = rows.map((row, at) => {
    const cells = row.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${at + 1}`));
    return cells.length ? `<row r="${at + 1}">${cells.join('')}</row>` : '';
  });
  const merged = merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('');
  return `<worksheet><sheetData>${data.join('')}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
}

export const zip = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))),
  );

export function workbook(...sheets) {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (write) => sheets.map(write).join('');
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each(
      ({ name, state = 'visible' }, n) =>
        `<sheet name="${name ?? `Sheet${n}`}" state="${state}" r:id="r${n}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_, n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
    )}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000000"/></numFmts>' +
      '<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>',
    ...Object.fromEntries(sheets.map((sheet, n) => [`xl/worksheets/sheet${n}.xml`, sheetXml(sheet)])),
  });
}
