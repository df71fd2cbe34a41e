import type { Database } from '../../../platform/database/database.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { audit } from '../../audit.ts';
import type { Directory } from '../../people/directory.ts';
import { idsOf, managedMembers } from '../../people/members.ts';
import { changeRoster, type Transaction } from '../../transaction.ts';
import { requireLiveSession, type Viewer } from '../sessions.ts';

async function requireAnotherWayIn(tx: Transaction, id: string): Promise<void> {
  if (await tx.user.count({ where: { id, NOT: { passwordHash: null, cardHash: null } } })) return;
  throw new Refusal('CONFLICT', 'You have no other way to sign in. An admin can give you one.', {
    reason: 'OIDC_ONLY_SIGN_IN',
  });
}

/**
 * For oneself, or an admin for anyone. Whatever the link could have opened ends with it: every session and token,
 * but for the caller's own if a password or a card opened it. Returns how many were linked.
 */
export async function unlink(
  database: Database,
  directory: Directory,
  viewer: Viewer,
  userIds: readonly string[] | 'own',
): Promise<number> {
  const unlinked = await changeRoster(database, async (tx) => {
    await requireLiveSession(tx, viewer);
    const asked = userIds === 'own' ? [viewer.id] : idsOf(await managedMembers(tx, viewer, userIds));
    const links = await tx.identity.findMany({ where: { userId: { in: asked } }, select: { userId: true } });
    const ids = links.map(({ userId }) => userId);
    if (ids.includes(viewer.id)) await requireAnotherWayIn(tx, viewer.id);
    await tx.identity.deleteMany({ where: { userId: { in: ids } } });
    await tx.session.deleteMany({
      where: {
        userId: { in: ids },
        OR: [{ id: { not: viewer.sessionId } }, { byOidc: true }, { name: { not: null } }],
      },
    });
    await audit(tx, viewer, [{ action: 'SIGN_IN_UNLINKED', userIds: ids }]);
    return ids;
  });
  await directory.changed(unlinked);
  return unlinked.length;
}
