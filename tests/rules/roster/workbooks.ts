import { strToU8, zipSync } from 'fflate';

const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const FORMATS = ['000000', '&quot;S&quot;0000', 'mmm-yy', '0.00'];

/** A cell is text, a number, or `[417, '000000']`: a number in one of the formats. */
function cellXml(cell, address) {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${escape(cell)}</t></is></c>`;
  const style = FORMATS.indexOf(cell[1].replaceAll('"', '&quot;')) + 1;
  return `<c r="${address}" s="${style}"><v>${cell[0]}</v></c>`;
}

function sheetXml({ rows, merges = [], more = '' }) {
  const data = rows.map((row, at) => {
    const cells = row.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${at + 1}`));
    return cells.length ? `<row r="${at + 1}">${cells.join('')}</row>` : '';
  });
  const merged = merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('');
  return `<worksheet><sheetData>${data.join('')}${more}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
}

export const zip = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))),
  );

export function workbook(...sheets) {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (write) => sheets.map(write).join('');
  return zip({
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': `<Relationships><Relationship Id="r" Type="${type}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each(
      ({ name, state = 'visible' }, n) =>
        `<sheet name="${name ?? `Sheet${n}`}" state="${state}" r:id="r${n}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_, n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
    )}<Relationship Id="s" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml':
      `<styleSheet><numFmts>${FORMATS.map((code, n) => `<numFmt numFmtId="${164 + n}" formatCode="${code}"/>`).join('')}</numFmts>` +
      `<cellXfs><xf numFmtId="0"/>${FORMATS.map((_, n) => `<xf numFmtId="${164 + n}"/>`).join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(sheets.map((sheet, n) => [`xl/worksheets/sheet${n}.xml`, sheetXml(sheet)])),
  });
}
