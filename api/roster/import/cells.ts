export const filled = (row: string[]): string[] => row.filter(Boolean);

export const mostly = (cells: string[], pattern: RegExp): boolean =>
  cells.filter((cell) => pattern.test(cell)).length > cells.length / 2;

/** Without the invisible characters and odd spaces that copying from pages and documents brings along. */
export const visibleText = (text: string): string =>
  text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
