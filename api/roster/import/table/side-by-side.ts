import { hasNames, headingKey, kindsByHeading } from './headings.ts';

/** Offices print a long class in blocks side by side, each under the same headings. The column at which each starts. */
export function blockStarts(header: string[]): number[] {
  const keys = header.map(headingKey);
  const first = keys.findIndex(Boolean);
  const starts = keys.flatMap((key, column) => (key === keys[first] ? column : []));
  const blocks = starts.map((start, index) =>
    keys
      .slice(start, starts[index + 1])
      .join()
      .replace(/,+$/, ''),
  );
  const areAlike = blocks.length > 1 && new Set(blocks).size === 1;
  return areAlike && hasNames(kindsByHeading(header)) ? starts : [];
}

/** A row as one row a block, each with its cells under the first block's headings. */
export const rowsOfBlocks = (row: string[], starts: number[]): string[][] =>
  starts.length === 0
    ? [row]
    : starts.map((start, index) => [
        ...row.slice(0, starts[0]).fill(''),
        ...row.slice(start, starts[index + 1]),
      ]);
