import type { Results } from '../documents.ts';
import { comparesRuns, leadersOf } from '../results/figures.ts';

const PODIUM = 3;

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
