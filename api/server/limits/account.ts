import type { Cancel } from '../../platform/clock.ts';
import { REQUEST_LIMITS } from '../../platform/limits/limits.ts';
import type { Quota } from '../../platform/limits/quota.ts';
import type { Share } from '../../platform/limits/share.ts';
import type { Throttle } from '../../platform/limits/throttle.ts';

export const KIB = 1024;

export interface ByteAllowances {
  readonly answers: Throttle;
  readonly frames: Throttle;
  readonly subscriptions: Throttle;
  readonly held: Quota;
}

/** Who is charged for a piece of work: a person, or one kind of traffic from a signed-out address. */
export class Account {
  isStaff = false;
  private readonly documents = new Map<object, { users: number; release: Cancel }>();

  constructor(
    /** The person's id, or the address. */
    readonly owner: string,
    readonly key: string,
    readonly share: Share,
    private readonly limited: ByteAllowances,
  ) {}

  /** Null for staff, whose exports and monitors are large by nature. */
  get allowances(): ByteAllowances | null {
    return this.isStaff ? null : this.limited;
  }

  get maxAnswerBytes(): number {
    return this.isStaff ? REQUEST_LIMITS.staffAnswerBytes : REQUEST_LIMITS.answerBytes;
  }

  /** Counts memory that is kept for this account. Returns what gives it back, or throws RATE_LIMITED. */
  hold(bytes: number): Cancel {
    return this.allowances?.held.hold(this.key, Math.ceil(bytes / KIB)) ?? (() => {});
  }

  /** A document counts once, however many of the account's operations use it. */
  holdDocument(document: object, bytes: number): Cancel {
    const held = this.documents.get(document) ?? { users: 0, release: this.hold(bytes) };
    if (held.users++ === 0) this.documents.set(document, held);
    return () => {
      if (--held.users > 0) return;
      this.documents.delete(document);
      held.release();
    };
  }
}
