import type { Cancel } from '../clock.ts';
import { Refusal } from '../refusal.ts';

export interface QuotaRule {
  readonly max: number;
  /** Names what is counted, in the plural. */
  readonly of: string;
  readonly reason: string;
}

/** How much each key may hold at once, in this process. With a null rule it counts nothing. */
export class Quota {
  private readonly held = new Map<string, number>();

  constructor(private readonly rule: QuotaRule | null) {}

  /** Returns what gives it back, or throws RATE_LIMITED. `elsewhere` is what the key holds by another count. */
  hold(key: string, count = 1, elsewhere = 0): Cancel {
    if (!this.rule) return () => {};
    const { max, of, reason } = this.rule;
    if ((this.held.get(key) ?? 0) + count + elsewhere > max)
      throw new Refusal('RATE_LIMITED', `Too many ${of}: the limit is ${max}.`, { reason, max });

    this.add(key, count);
    let holding = true;
    return () => {
      if (holding) this.add(key, -count);
      holding = false;
    };
  }

  private add(key: string, count: number): void {
    const held = (this.held.get(key) ?? 0) + count;
    if (held > 0) this.held.set(key, held);
    else this.held.delete(key);
  }
}
