import type { AnsweredLine } from '../../strategies/lines.ts';
import type { Results } from '../documents.ts';
import { comparesRuns, leadersOf } from '../results/figures.ts';

const PODIUM = 3;
/** How many rows of text a slide has for the winning strategy. */
const ROWS = 8;

export type Slide =
  /** Places better than `from` are still face down. */
  | { readonly topic: 'leaders'; readonly from: number }
  | { readonly topic: 'nobody' | 'winner' | 'matches' | 'field' | 'bestPlay' | 'change' };

/** One for each key press. Entries that share a place are turned over together. */
export function slidesFor(results: Results): Slide[] {
  const { entryCount, crossTable } = results;
  if (entryCount === 0) return [{ topic: 'nobody' }];
  const places = new Set(leadersOf(results).map(({ place }) => Math.min(place, PODIUM + 1)));
  const topics = {
    winner: true,
    matches: entryCount > 1,
    field: entryCount > (crossTable?.rows.length ?? 0),
    bestPlay: true,
    change: comparesRuns(results),
  };
  return [
    ...[Infinity, ...[...places].toReversed()].map((from) => ({ topic: 'leaders', from }) as const),
    ...(Object.keys(topics) as (keyof typeof topics)[])
      .filter((topic) => topics[topic])
      .map((topic) => ({ topic })),
  ];
}

/** The first lines that fit on a slide, and how many rows they take. A row holds the move or a condition, and one more. */
export function linesOnSlide(lines: readonly AnsweredLine[]): { shown: AnsweredLine[]; rows: number } {
  const shown: AnsweredLine[] = [];
  let rows = 0;
  for (const line of lines) {
    const needed = Math.ceil((line.when.length + 1) / 2);
    if (shown.length > 0 && rows + needed > ROWS) break;
    shown.push(line);
    rows += needed;
  }
  return { shown, rows };
}
