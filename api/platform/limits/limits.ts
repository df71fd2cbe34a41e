import type { Clock } from '../clock.ts';
import { Quota, type QuotaRule } from './quota.ts';
import { Scheduler } from './scheduler.ts';
import type { ShareRule } from './share.ts';
import { type Rate, Throttle } from './throttle.ts';

/** What one request may hold, whatever the settings. docs/security.md lists every limit in this file. */
export const REQUEST_LIMITS = {
  /** An HTTP body or a WebSocket message. */
  bytes: 256 * 1024,
  /** The same from a teacher or an admin: a 5 MB roster grows by a third as base64. */
  managerBytes: 8 * 1024 * 1024,
  tokens: 5000,
  depth: 30,
  selections: 2000,
  aliases: 100,
  repeats: 50,
  comparisons: 2500,
  cost: 1_000_000,
  values: 21_000,
  /** An answer or a frame, counted as it is made. */
  answerBytes: 8 * 1024 * 1024,
  /** The same for a teacher or an admin, whose exports are single answers, and for all when limits are off. */
  managerAnswerBytes: 256 * 1024 * 1024,
} as const;

/** An operation weighs 1 for each so much of its cost, and at least 1. Each mutation in it costs this much. */
export const COST_UNIT = 2000;

/** A whole school can share one address, so an address's allowances are far above one person's. */
export const RATES = {
  /** One person's operations, by weight. */
  operations: { burst: 5000, everyMs: 5 },
  /** Documents that are invalid or not yet cached, from one person or signed-out address. */
  newDocuments: { burst: 2000, everyMs: 10 },
  /** KiB of answers to one person or signed-out address. Teachers and admins are exempt from this and the next two. */
  answerKib: { burst: 32_000, everyMs: 1 },
  /** KiB of frames to one person. Beyond it they wait, and skip versions. */
  frameKib: { burst: 32_000, everyMs: 1 },
  /** KiB of one subscription's large frames, so that an inbox which others keep changing starves no game. */
  subscriptionKib: { burst: 500, everyMs: 20 },
  /** One person's commands in one game, which keeps its log short enough to replay. Teachers and admins are exempt. */
  gameCommands: { burst: 1000, everyMs: 1000 },
  /** Games that a student started and that ended before a classmate who was invited had joined. */
  unwantedInvitations: { burst: 50, everyMs: 10_000 },
  /** Wrong passwords for one account, from one address or one browser that has signed in to it before. */
  passwordGuesses: { burst: 10, everyMs: 10_000 },
  /** From all addresses together. It refills faster than one address can spend it. */
  accountGuesses: { burst: 50, everyMs: 3000 },
  /** Wrong passwords from one address, whatever the account. */
  addressGuesses: { burst: 1000, everyMs: 200 },
  /** Wrong lesson codes, wrong invitation links, or wrong sign-in cards, from one address. */
  codeGuesses: { burst: 300, everyMs: 500 },
  /** Refused returns from the OpenID provider to one address. Each costs the provider a request. */
  oidcFailures: { burst: 300, everyMs: 500 },
  /** Guests made from one address. */
  newGuests: { burst: 2500, everyMs: 200 },
  /** Tries at making an account by an invitation link, from one address. Each may cost a password's hash. */
  signUps: { burst: 1000, everyMs: 2000 },
  /** Milliseconds of solving for one student's own house rules. Teachers' rules and the presets are free. */
  solverTime: { burst: 20_000, everyMs: 20 },
  /** The same for all students together. Beyond it they wait. */
  studentsSolverTime: { burst: 60_000, everyMs: 4 },
  /** Milliseconds of checking and matching one person's written strategies. Tournaments are free. */
  matchTime: { burst: 30_000, everyMs: 5 },
} satisfies Record<string, Rate>;

export const QUOTAS = {
  sockets: { max: 100, of: 'open sockets', reason: 'TOO_MANY_CONNECTIONS' },
  /** For one address. */
  signedOutSockets: { max: 3000, of: 'open sockets', reason: 'TOO_MANY_CONNECTIONS' },
  /** By weight. */
  subscriptions: { max: 3000, of: 'open subscriptions', reason: 'TOO_MANY_CONNECTIONS' },
  /** KiB that the server holds for anyone but a teacher or an admin: messages, documents, and answers not yet read. */
  heldKib: { max: 32_000, of: 'KiB of requests and answers under way', reason: 'TOO_MANY_CONNECTIONS' },
  /** Running games that one person has started outside lessons. */
  games: { max: 100, of: 'running games', reason: 'TOO_MANY_GAMES' },
  teacherGames: { max: 5000, of: 'running games', reason: 'TOO_MANY_GAMES' },
} satisfies Record<string, QuotaRule>;

/** Work beyond these waits its turn, and is never refused. */
export const SHARES = {
  person: { operations: 4, calls: 4, heavyCalls: 1, rests: true },
  /** A signed-out address, which may be a whole class that is joining. */
  visitor: { operations: 32, calls: 4, heavyCalls: 1, rests: true },
  /** All the guests at one address, beside each one's own: anyone with a lesson's code can become hundreds. */
  guests: { operations: 32, calls: 12, heavyCalls: 2, rests: false },
  /** A teacher or an admin. */
  manager: { operations: 256, calls: 64, heavyCalls: 4, rests: false },
} satisfies Record<string, ShareRule>;

const WHOLE_SERVER: ShareRule = { operations: Infinity, calls: Infinity, heavyCalls: Infinity, rests: false };

/** The limits that FACEDOWN_RATE_LIMITS=off lifts. */
export class Limits {
  readonly scheduler = new Scheduler();

  constructor(
    private readonly clock: Clock,
    readonly enabled: boolean,
  ) {}

  /** A new set of allowances: keep it for as long as the service lives. */
  throttle(name: keyof typeof RATES): Throttle {
    return new Throttle(this.clock, this.enabled ? RATES[name] : null);
  }

  quota(name: keyof typeof QUOTAS): Quota {
    return new Quota(this.enabled ? QUOTAS[name] : null);
  }

  share(name: keyof typeof SHARES): ShareRule {
    return this.enabled ? SHARES[name] : WHOLE_SERVER;
  }
}
