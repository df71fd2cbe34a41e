export const filled = (row: string[]): string[] => row.filter(Boolean);
export const written = (rows: string[][]): string[][] => rows.filter((row) => row.some(Boolean));
export const isWide = (row: string[]): boolean => filled(row).length > 1;
export const isTable = (rows: string[][]): boolean => rows.filter(isWide).length >= written(rows).length / 2;

export const mostly = (cells: string[], pattern: RegExp): boolean =>
  cells.filter((cell) => pattern.test(cell)).length > cells.length / 2;

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;

/** Without the invisible characters and odd spaces that copying from pages and documents brings along. */
export const visibleText = (text: string): string =>
  text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize('NFC');
