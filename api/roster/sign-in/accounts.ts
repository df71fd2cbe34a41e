import type { Database } from '../../platform/database/database.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Throttle } from '../../platform/limits/throttle.ts';
import { CARD_SEEN, cardHashOf } from './card-codes.ts';
import type { Directory } from '../people/directory.ts';
import { newBrowserMark, type Origin, type PasswordGuard } from './password-guard.ts';
import { hashPassword, passwordMatches } from './passwords.ts';
import { requireLiveSession, type Sessions, type Viewer } from './sessions.ts';
import { changeRoster } from '../transaction.ts';
import { usernameKey } from '../people/usernames.ts';

export interface SignIn {
  readonly token: string;
  readonly userId: string;
  /** Given for a password. */
  readonly browserMark?: string;
}

const wrongCredentials = () =>
  new Refusal('UNAUTHENTICATED', 'The username or the password is wrong.', { reason: 'WRONG_CREDENTIALS' });

const wrongCode = () =>
  new Refusal('UNAUTHENTICATED', 'The code is wrong, or its card has been replaced.', {
    reason: 'WRONG_CARD_CODE',
  });

/** Said only to someone who has proved who they are. */
export const deactivated = (): Refusal =>
  new Refusal('UNAUTHENTICATED', 'This account is deactivated. A teacher or an admin can restore it.', {
    reason: 'ACCOUNT_DEACTIVATED',
  });

const wrongPassword = () =>
  new Refusal('BAD_INPUT', 'The current password is wrong.', { reason: 'WRONG_PASSWORD' });

/** Signing in with a password or a card, and changing one's own password. */
export class Accounts {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly sessions: Sessions,
    private readonly guard: PasswordGuard,
    private readonly codeGuesses: Throttle,
  ) {}

  async signIn(
    typedUsername: string,
    password: string,
    from: Origin & { device: string | null },
  ): Promise<SignIn> {
    const username = usernameKey(typedUsername);
    const user = await this.database.prisma.user.findUnique({
      where: { username },
      select: { id: true, passwordHash: true, cardHash: true },
    });
    // A card shows a username and a code, so people type the code as their password.
    if (user?.cardHash === cardHashOf(password)) return this.signInWithCode(password, from);
    const { id, passwordHash } = await this.guard.atSignIn({ ...user, username }, from, async () => {
      const matches = await passwordMatches(password, user?.passwordHash);
      if (!matches || !user?.passwordHash) throw wrongCredentials();
      return { id: user.id, passwordHash: user.passwordHash };
    });

    const token = await changeRoster(this.database, async (tx) => {
      // A reset or a deactivation may have come while the password was being checked.
      const current = await tx.user.findFirst({
        where: { id, passwordHash },
        select: { deactivatedAt: true },
      });
      if (!current) throw wrongCredentials();
      if (current.deactivatedAt) throw deactivated();
      return this.sessions.open(id, from.device, tx);
    });
    return { userId: id, token, browserMark: newBrowserMark(passwordHash) };
  }

  async signInWithCode(
    code: string,
    { address, device }: Origin & { device: string | null },
  ): Promise<SignIn> {
    const where = { cardHash: cardHashOf(code) };
    // Guesses are turned away without taking the lock.
    await this.codeGuesses.guess(address, async () => {
      if (!(await this.database.prisma.user.count({ where }))) throw wrongCode();
    });
    return changeRoster(this.database, async (tx) => {
      const user = await tx.user.findFirst({
        where,
        select: { id: true, deactivatedAt: true, cardSeed: true },
      });
      if (!user) throw wrongCode();
      if (user.deactivatedAt) throw deactivated();
      if (user.cardSeed) await tx.user.updateMany({ where, data: CARD_SEEN });
      return { userId: user.id, token: await this.sessions.open(user.id, device, tx, { byCard: true }) };
    });
  }

  /** Voids the person's card and signs them out everywhere else. Someone with only a card has no `current`. */
  async changePassword(viewer: Viewer, current: string, next: string): Promise<void> {
    const { id, sessionId } = viewer;
    const passwordHash = await this.guard.inTurn(id, () => hashPassword(next));
    const before = await this.database.prisma.user.findUniqueOrThrow({
      where: { id },
      select: { passwordHash: true, cardHash: true },
    });
    await this.guard.inSession(id, async () => {
      if (!before.cardHash && !(await passwordMatches(current, before.passwordHash))) throw wrongPassword();
    });

    await changeRoster(this.database, async (tx) => {
      await requireLiveSession(tx, viewer);
      // A card's holder is asked for no password, so this one may descend from a claim.
      const byClaim = before.cardHash && (await tx.identity.count({ where: { userId: id, trusted: false } }));
      const { count } = await tx.user.updateMany({
        where: { id, ...before },
        data: { passwordHash, cardHash: null, ...(byClaim && { credentialTrusted: false }) },
      });
      if (count === 0) throw wrongPassword();
      await tx.session.deleteMany({ where: { userId: id, id: { not: sessionId } } });
    });
    await this.directory.changed([id]);
  }
}
