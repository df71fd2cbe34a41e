import { LRUCache } from 'lru-cache';
import type { Clock } from '../clock.ts';
import { Refusal } from '../refusal.ts';
import { growingTo } from '../structures/collections.ts';

const KEYS_KEPT = 100_000;

/** `burst` at once, and after that one more every `everyMs`. */
export interface Rate {
  readonly burst: number;
  readonly everyMs: number;
}

const tooFast = (waitMs: number) => {
  const seconds = Math.ceil(waitMs / 1000);
  return new Refusal('RATE_LIMITED', `Too many attempts. Try again in ${seconds} s.`, {
    reason: 'TOO_FAST',
    seconds,
  });
};

const isWrongGuess = (error: unknown) =>
  error instanceof Refusal && error.code !== 'UNAVAILABLE' && error.code !== 'RATE_LIMITED';

/** An allowance for each key, in this process's memory. With a null rate it lets everything through. */
export class Throttle {
  /** When each key's allowance will be whole again. */
  private readonly wholeAt = new LRUCache<string, number>(growingTo(KEYS_KEPT));
  private readonly guesses = new Map<string, { open: number; waiting: (() => void)[] }>();

  constructor(
    private readonly clock: Pick<Clock, 'now'>,
    private readonly rate: Rate | null,
  ) {}

  /** Spends from the key's allowance, or throws RATE_LIMITED and spends nothing. */
  take(key: string, count = 1): void {
    const waitMs = this.waitFor(key, count);
    if (waitMs > 0) throw tooFast(waitMs);
    this.spend(key, count);
  }

  /** For what is known only afterwards. It may leave the key in debt. */
  spend(key: string, count: number): void {
    if (this.rate) this.wholeAt.set(key, this.clock.now() + this.owedMs(key) + count * this.rate.everyMs);
  }

  /** How long until the key may spend so much; 0 or less if it may now. */
  waitFor(key: string, count = 1): number {
    return this.rate ? this.owedMs(key) + (count - this.rate.burst) * this.rate.everyMs : 0;
  }

  /** Throws RATE_LIMITED if the key's allowance is used up. */
  requireSome(key: string): void {
    const waitMs = this.waitFor(key);
    if (waitMs > 0) throw tooFast(waitMs);
  }

  /**
   * Runs an attempt at a secret, which spends from the allowance only if it is refused. No more run at
   * once than could all be wrong, and the rest wait: parallel guesses count, yet right answers all get in.
   */
  async guess<Result>(key: string, attempt: () => Promise<Result>): Promise<Result> {
    let known = this.guesses.get(key);
    while (known && this.waitFor(key, known.open + 1) > 0 && this.waitFor(key, 1) <= 0) {
      const { waiting } = known;
      await new Promise<void>((resume) => waiting.push(resume));
      known = this.guesses.get(key);
    }
    this.requireSome(key);

    const guesses = known ?? { open: 0, waiting: [] };
    this.guesses.set(key, guesses);
    guesses.open++;
    try {
      return await attempt();
    } catch (error) {
      if (isWrongGuess(error)) this.spend(key, 1);
      throw error;
    } finally {
      if (--guesses.open === 0) this.guesses.delete(key);
      for (const resume of guesses.waiting.splice(0)) resume();
    }
  }

  private owedMs(key: string): number {
    return Math.max(0, (this.wholeAt.peek(key) ?? 0) - this.clock.now());
  }
}
