import { Refusal } from '../../platform/refusal.ts';
import type { Change } from '../audit.ts';
import type { Transaction } from '../transaction.ts';
import { idsOf } from './members.ts';

/** Call it last in any transaction that could remove an admin. */
export async function requireAnAdmin(tx: Transaction): Promise<void> {
  const where = { group: { role: 'ADMIN' }, user: { deactivatedAt: null } } as const;
  if (await tx.membership.findFirst({ where })) return;
  throw new Refusal('CONFLICT', 'The last active admin cannot be removed.', { reason: 'LAST_ADMIN' });
}

/** Those whose card or password a staff role would end. */
export const UNTRUSTED_SIGN_IN = { credentialTrusted: false, NOT: { passwordHash: null, cardHash: null } };

/** For people who gain a staff role: a teacher who issued their sign-in must not gain it with them. Returns what to audit. */
export async function voidUntrustedCredentials(tx: Transaction, userIds: readonly string[]): Promise<Change> {
  const untrusted = { id: { in: [...userIds] }, credentialTrusted: false };
  const voided = await tx.user.findMany({
    where: { ...untrusted, ...UNTRUSTED_SIGN_IN },
    select: { id: true },
  });
  await tx.session.deleteMany({ where: { user: untrusted } });
  await tx.user.updateMany({
    where: untrusted,
    data: { passwordHash: null, cardHash: null, credentialTrusted: true },
  });
  return { action: 'SIGN_IN_VOIDED', userIds: idsOf(voided) };
}
