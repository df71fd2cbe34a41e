/**
 * A number as people type it: with a decimal comma, spaces or commas between thousands, full-width digits, or its
 * unit after it. Null if it is none. `decimalComma` settles what 1,500 means.
 */
export function readNumber(typed: string, { unit = '', decimalComma = false } = {}): number | null {
  const plain = (text: string) => text.normalize('NFKC').toLowerCase().trim();
  let text = plain(typed).replace(/[−–]/, '-').replace('。', '.');
  if (unit && text.endsWith(plain(unit))) text = text.slice(0, -plain(unit).length).trim();
  const thousands = decimalComma
    ? /^[+-]?[1-9]\d{0,2}( \d{3})+([.,]\d*)?$/
    : /^[+-]?[1-9]\d{0,2}([ ,]\d{3})+(\.\d*)?$/;
  if (thousands.test(text)) text = text.replaceAll(decimalComma ? ' ' : /[ ,]/g, '');
  text = text.replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : null;
}
