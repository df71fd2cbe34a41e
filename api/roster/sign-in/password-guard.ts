import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Limits } from '../../platform/limits/limits.ts';
import { newToken, sha256 } from '../../platform/secrets.ts';
import { KeyedMutex } from '../../platform/structures/keyed-mutex.ts';
import type { Throttle } from '../../platform/limits/throttle.ts';

/** Where a password comes from. */
export interface Origin {
  readonly address: string;
  /** What `newBrowserMark` gave this browser when it last signed in. */
  readonly browserMark?: string | null;
}

const sign = (nonce: string, passwordHash: string) =>
  `${nonce}.${createHmac('sha256', passwordHash).update(nonce).digest('base64url')}`;

/** Shows that a browser once knew the password. Keyed by the salted hash, so it lapses with the password. */
export const newBrowserMark = (passwordHash: string): string => sign(newToken(), passwordHash);

function isMarkOf(mark: string, passwordHash: string): boolean {
  const expected = sign(mark.split('.', 1).join(''), passwordHash);
  return timingSafeEqual(Buffer.from(sha256(mark)), Buffer.from(sha256(expected)));
}

/**
 * Slows the guessing of passwords. A browser that has signed in to the account before has an allowance
 * of its own, so a classmate behind the same address cannot keep the teacher out.
 */
export class PasswordGuard {
  private readonly bySource: Throttle;
  private readonly byAccount: Throttle;
  private readonly byAddress: Throttle;
  private readonly turns = new KeyedMutex();

  constructor(limits: Limits) {
    this.bySource = limits.throttle('passwordGuesses');
    this.byAccount = limits.throttle('accountGuesses');
    this.byAddress = limits.throttle('addressGuesses');
  }

  /** A username that does not exist is slowed like one that does, or the refusal would tell them apart. */
  atSignIn<Result>(
    { username, passwordHash }: { username: string; passwordHash?: string | null },
    { address, browserMark }: Origin,
    check: () => Promise<Result>,
  ): Promise<Result> {
    if (browserMark && passwordHash && isMarkOf(browserMark, passwordHash))
      return this.bySource.guess(browserMark, () => this.inTurn(passwordHash, check));
    const account = sha256(username);
    return this.bySource.guess(`${account} ${address}`, () =>
      this.byAccount.guess(account, () => this.byAddress.guess(address, () => this.inTurn(address, check))),
    );
  }

  /** For someone who is signed in already, perhaps at a device that its owner left open. */
  inSession<Result>(userId: string, check: () => Promise<Result>): Promise<Result> {
    return this.bySource.guess(userId, () => this.inTurn(userId, check));
  }

  /** Hashes wait in one queue. Each asker gets one place in it, so that a flood holds up no one else. */
  inTurn<Result>(asker: string, hashing: () => Promise<Result>): Promise<Result> {
    return this.turns.run(asker, hashing);
  }
}
