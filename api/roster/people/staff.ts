import type { Prisma } from '../../generated/prisma/client.ts';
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

export const ACTIVE_TEACHER = {
  deactivatedAt: null,
  memberships: { some: { group: { role: 'TEACHER' } } },
} as const;

/** Call it last in any transaction that could remove a teacher, or first with those who are about to go. */
export async function requireOwners(tx: Transaction, leavingIds: readonly string[] = []): Promise<void> {
  const owner = {
    role: 'OWNER',
    user: ACTIVE_TEACHER,
    userId: { notIn: [...leavingIds] },
  } satisfies Prisma.CourseMemberWhereInput;
  const course = await tx.course.findFirst({ where: { deletedAt: null, members: { none: owner } } });
  if (!course) return;
  throw new Refusal('CONFLICT', `The course ${course.title} would have no owner. Hand it over first.`, {
    reason: 'LAST_OWNER',
    title: course.title,
  });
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
