import type { Limits } from '../../platform/limits/limits.ts';
import type { Throttle } from '../../platform/limits/throttle.ts';
import { Refusal } from '../../platform/refusal.ts';

const EVERYONE = 'students';

/** How much of the solver's time students may have, each and together. It is paid for afterwards, as measured. */
export class SolverAllowance {
  private readonly each: Throttle;
  private readonly together: Throttle;

  constructor(limits: Limits) {
    this.each = limits.throttle('solverTime');
    this.together = limits.throttle('studentsSolverTime');
  }

  /** Throws RATE_LIMITED if the person has none left. */
  check(payerId: string): void {
    const seconds = Math.ceil(this.each.waitFor(payerId, 0) / 1000);
    if (seconds <= 0) return;
    const message = `You have tried many new rules. Use a preset, or try again in ${seconds} s.`;
    throw new Refusal('RATE_LIMITED', message, { reason: 'SOLVER_BUSY', seconds });
  }

  /** When students together have had their share, they wait: refusing would punish those who asked for little. */
  restMs(): number {
    return this.together.waitFor(EVERYONE, 0);
  }

  pay(payerId: string, ms: number): void {
    this.each.spend(payerId, ms);
    this.together.spend(EVERYONE, ms);
  }
}
