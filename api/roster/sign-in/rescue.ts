import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { newToken } from '../../platform/secrets.ts';
import { audit } from '../audit.ts';
import { PEOPLE_CHANGED } from '../people/directory.ts';
import { hashPassword } from './passwords.ts';
import { changeRoster } from '../transaction.ts';
import { usernameKey } from '../people/usernames.ts';

/** Issues a new password and ends every session. It asks no permission, so only the console may call it. */
export async function rescue(
  { database, clock, log }: Pick<Platform, 'database' | 'clock' | 'log'>,
  username: string,
): Promise<string> {
  const password = newToken().slice(0, 16);
  const passwordHash = await hashPassword(password);
  const userId = await changeRoster(database, async (tx) => {
    const user = await tx.user.findUnique({ where: { username: usernameKey(username) } });
    if (!user) throw new Refusal('NOT_FOUND', `Nobody has the username ${JSON.stringify(username)}.`);
    if (user.deactivatedAt)
      throw new Refusal('CONFLICT', `${username} is deactivated. An admin can restore them.`);
    await tx.user.update({
      where: { id: user.id },
      data: {
        passwordHash,
        cardHash: null,
        credentialTrusted: true,
        reissuedById: null,
        reissuedAt: new Date(clock.now()),
      },
    });
    await audit(tx, null, [{ action: 'PASSWORD_RESET', userIds: [user.id] }]);
    await tx.session.deleteMany({ where: { userId: user.id } });
    return user.id;
  });
  await database.bus.publish(PEOPLE_CHANGED, [userId]);
  log.info({ userId }, 'A password was reset from the console');
  return password;
}
