import type { Cancel, Clock } from './clock.ts';
import { refusalIn } from './database/errors.ts';
import type { Log } from './log.ts';

const RETRY_MS = 1000;

/**
 * A reconciler's timers, at most one a key. A job that fails is tried again. One that is refused
 * has been overtaken by a person or another process, and is dropped.
 */
export class Schedule {
  private readonly timers = new Map<string, Cancel>();
  private stopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  set(key: string, ms: number, job: () => unknown): void {
    this.clear(key);
    if (this.stopped) return;
    const cancel = this.clock.after(ms, async () => {
      this.timers.delete(key);
      try {
        await job();
      } catch (error) {
        const refusal = refusalIn(error);
        if (this.stopped || (refusal && refusal.code !== 'UNAVAILABLE')) return;
        if (!refusal) this.log.error({ err: error, key }, 'A background job failed');
        if (!this.has(key)) this.set(key, RETRY_MS, job);
      }
    });
    this.timers.set(key, cancel);
  }

  has(key: string): boolean {
    return this.timers.has(key);
  }

  clear(key: string): void {
    this.timers.get(key)?.();
    this.timers.delete(key);
  }

  stop(): void {
    this.stopped = true;
    for (const key of this.timers.keys()) this.clear(key);
  }
}
