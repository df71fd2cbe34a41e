import type { Cancel } from '../../platform/clock.ts';
import type { Quota } from '../../platform/limits/quota.ts';
import type { Share, ShareRule } from '../../platform/limits/share.ts';
import type { Throttle } from '../../platform/limits/throttle.ts';

export const KIB = 1024;

export interface ByteAllowances {
  readonly answers: Throttle;
  readonly frames: Throttle;
  /** Null for a dealer, whose inbox holds a whole class's games. */
  readonly subscriptions: Throttle | null;
  readonly held: Quota;
}

/** What an account may use, which follows from its owner's roles. */
export interface Terms {
  readonly share: ShareRule;
  /** Null for teachers and admins, whose exports and monitors are large by nature. */
  readonly allowances: ByteAllowances | null;
  readonly maxAnswerBytes: number;
}

/** Who is charged for a piece of work: a person, or one kind of traffic from a signed-out address. */
export class Account {
  private readonly documents = new Map<object, { users: number; release: Cancel }>();

  constructor(
    /** The person's id, or the address. */
    readonly owner: string,
    readonly key: string,
    readonly share: Share,
    private terms: Terms,
  ) {}

  setTerms(terms: Terms): void {
    this.terms = terms;
    this.share.rule = terms.share;
  }

  get allowances(): ByteAllowances | null {
    return this.terms.allowances;
  }

  get maxAnswerBytes(): number {
    return this.terms.maxAnswerBytes;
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
