import { Refusal } from '../../platform/refusal.ts';
import type { Transaction } from '../transaction.ts';

/** Call it last in any transaction that could remove an admin. */
export async function requireAnAdmin(tx: Transaction): Promise<void> {
  const where = { group: { role: 'ADMIN' }, user: { deactivatedAt: null } } as const;
  if (await tx.membership.findFirst({ where })) return;
  throw new Refusal('CONFLICT', 'The last active admin cannot be removed.', { reason: 'LAST_ADMIN' });
}

/** For people who gain a staff role: a teacher who issued their sign-in must not gain it with them. */
export async function voidUntrustedCredentials(tx: Transaction, userIds: readonly string[]): Promise<void> {
  const untrusted = { id: { in: [...userIds] }, credentialTrusted: false };
  await tx.session.deleteMany({ where: { user: untrusted } });
  await tx.user.updateMany({
    where: untrusted,
    data: { passwordHash: null, cardHash: null, credentialTrusted: true },
  });
}
