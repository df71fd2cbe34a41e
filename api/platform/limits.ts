import type { Clock } from './clock.ts';
import { type Rate, Throttle } from './throttle.ts';

/** A whole school can share one address, so an address's allowances are far above one person's. */
export const RATES = {
  /** Wrong passwords for one account, from one address or one browser that has signed in to it before. */
  passwordGuesses: { burst: 10, everyMs: 10_000 },
  /** From all addresses together. It refills faster than one address can spend it. */
  accountGuesses: { burst: 50, everyMs: 3000 },
  /** Wrong passwords from one address, whatever the account. */
  addressGuesses: { burst: 1000, everyMs: 200 },
  /** Wrong lesson codes, or wrong sign-in cards, from one address. */
  codeGuesses: { burst: 300, everyMs: 500 },
  /** Guests made from one address. */
  newGuests: { burst: 2500, everyMs: 200 },
} satisfies Record<string, Rate>;

/** The limits that FACEDOWN_RATE_LIMITS=off lifts. */
export class Limits {
  constructor(
    private readonly clock: Clock,
    private readonly enabled: boolean,
  ) {}

  /** A new set of allowances: keep it for as long as the service lives. */
  throttle(name: keyof typeof RATES): Throttle {
    return new Throttle(this.clock, this.enabled ? RATES[name] : null);
  }
}
