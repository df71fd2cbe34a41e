export type Group<Item> = [Item, ...Item[]];

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const sumBy = <Item>(
  items: readonly Item[],
  valueOf: (item: Item) => number | boolean | null,
): number => items.reduce((sum, item) => sum + Number(valueOf(item)), 0);

export function* chunksOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Bounds an LRUCache to so many entries. Given `max`, it would set aside the memory for all of them at once. */
export const growingTo = (entries: number) => ({ maxSize: entries, sizeCalculation: () => 1 });

/**
 * `{ ...base, ...more }` for objects that are made by the thousand. On Node 20, a literal that begins with a spread and
 * adds a field gets a hidden class of its own each time, which slows the collector and all code that reads it.
 */
export const merged = <Base extends object, More extends object>(base: Base, more: More): Base & More =>
  Object.assign({}, base, more);
