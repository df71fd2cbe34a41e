import { LRUCache } from 'lru-cache';
import type { Entry, Table } from '../table/table.ts';

/** Enough for a lecture of 3,000. Each is a dozen objects, which every full collection has to visit. */
const ENTRIES_KEPT = 12_000;

interface Link {
  readonly entry: Entry;
  readonly previous: Link | undefined;
}

/** The logs that this process has lately written whole, so that a game which has just ended is not read back. */
export class RecentLogs {
  private readonly latest = new LRUCache<string, Link>({
    maxSize: ENTRIES_KEPT,
    sizeCalculation: ({ entry }) => entry.version,
  });

  /** Once it is committed. */
  add(gameId: string, entry: Entry): void {
    const previous = this.latest.peek(gameId);
    if (entry.version === (previous?.entry.version ?? 0) + 1) this.latest.set(gameId, { entry, previous });
    else this.latest.delete(gameId);
  }

  forget(gameIds: readonly string[]): void {
    for (const id of gameIds) this.latest.delete(id);
  }

  /** Oldest first, as far as the table's version or beyond. */
  of({ header, version }: Table): Entry[] | undefined {
    const entries: Entry[] = [];
    for (let link = this.latest.get(header.id); link; link = link.previous) entries.push(link.entry);
    return entries.length >= version ? entries.toReversed() : undefined;
  }
}
