import type { Database } from '../platform/database.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Directory } from './directory.ts';
import { newBrowserMark, type Origin, type PasswordGuard } from './password-guard.ts';
import { hashPassword, passwordMatches } from './passwords.ts';
import { usernameKey } from './people.ts';
import type { Sessions, Viewer } from './sessions.ts';
import { changeRoster } from './transaction.ts';

export interface SignIn {
  readonly token: string;
  readonly userId: string;
  /** Given for a password. */
  readonly browserMark?: string;
}

const wrongCredentials = () =>
  new Refusal('UNAUTHENTICATED', 'The username or the password is wrong.', { reason: 'WRONG_CREDENTIALS' });

const wrongPassword = () =>
  new Refusal('BAD_INPUT', 'The current password is wrong.', { reason: 'WRONG_PASSWORD' });

/** Signing in with a password, and changing one's own. */
export class Accounts {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly sessions: Sessions,
    private readonly guard: PasswordGuard,
  ) {}

  async signIn(
    typedUsername: string,
    password: string,
    from: Origin & { device: string | null },
  ): Promise<SignIn> {
    const username = usernameKey(typedUsername);
    const user = await this.database.prisma.user.findUnique({
      where: { username },
      select: { id: true, passwordHash: true },
    });
    const { id, passwordHash } = await this.guard.atSignIn({ ...user, username }, from, async () => {
      const matches = await passwordMatches(password, user?.passwordHash);
      if (!matches || !user?.passwordHash) throw wrongCredentials();
      return { id: user.id, passwordHash: user.passwordHash };
    });

    const token = await changeRoster(this.database, async (tx) => {
      // A reset or a deactivation may have come while the password was being checked.
      if (!(await tx.user.count({ where: { id, passwordHash, deactivatedAt: null } })))
        throw wrongCredentials();
      return this.sessions.open(id, from.device, tx);
    });
    return { userId: id, token, browserMark: newBrowserMark(passwordHash) };
  }

  /** Signs the person out everywhere else. */
  async changePassword(viewer: Viewer, current: string, next: string): Promise<void> {
    const { id, sessionId } = viewer;
    const passwordHash = await hashPassword(next);
    const before = await this.database.prisma.user.findUniqueOrThrow({
      where: { id },
      select: { passwordHash: true },
    });
    await this.guard.inSession(id, async () => {
      if (!(await passwordMatches(current, before.passwordHash))) throw wrongPassword();
    });

    await changeRoster(this.database, async (tx) => {
      const { count } = await tx.user.updateMany({ where: { id, ...before }, data: { passwordHash } });
      if (count === 0) throw wrongPassword();
      await tx.session.deleteMany({ where: { userId: id, id: { not: sessionId } } });
    });
    await this.directory.changed([id]);
  }
}
