import { setImmediate } from 'node:timers/promises';
import { chunksOf } from './collections.ts';

/** `Array.map` for thousands of items, which lets moves through between one chunk and the next. */
export async function mapInTurns<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const chunk of chunksOf(items, 500)) {
    if (results.length > 0) await setImmediate();
    for (const item of chunk) results.push(map(item));
  }
  return results;
}
