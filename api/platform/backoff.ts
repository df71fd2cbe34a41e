import { LRUCache } from 'lru-cache';
import type { Clock } from './clock.ts';
import { growingTo } from './structures/collections.ts';

export const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 5 * 60_000;
const KEYS_KEPT = 100_000;

/** When what has failed may be tried again. Each failure in a row doubles the wait. */
export class Backoff {
  private readonly failures = new LRUCache<string, { waitMs: number; at: number }>(growingTo(KEYS_KEPT));

  constructor(private readonly clock: Pick<Clock, 'now'>) {}

  /** Returns the wait. */
  failed(key: string): number {
    const before = this.failures.get(key);
    const waitMs = before ? Math.min(2 * before.waitMs, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
    this.failures.set(key, { waitMs, at: this.clock.now() });
    return waitMs;
  }

  succeeded(key: string): void {
    this.failures.delete(key);
  }

  /** 0 when it may be tried now. */
  waitMs(key: string): number {
    const failure = this.failures.get(key);
    // A clock that was set back must not lengthen the wait.
    return failure ? Math.max(0, failure.waitMs - Math.abs(this.clock.now() - failure.at)) : 0;
  }
}
