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

/** A teacher can edit what a claim is matched with, so a link that a claim made is no better than their card. */
const UNTRUSTED_LINK = { identity: { trusted: false } };

/** Those whose card, password or link a staff role would end. */
export const UNTRUSTED_SIGN_IN: Prisma.UserWhereInput = {
  OR: [{ credentialTrusted: false, NOT: { passwordHash: null, cardHash: null } }, UNTRUSTED_LINK],
};

/** For people who gain a staff role: a teacher who issued their sign-in must not gain it with them. Returns what to audit. */
export async function voidUntrustedCredentials(tx: Transaction, userIds: readonly string[]): Promise<Change> {
  const id = { in: [...userIds] };
  const untrusted = { id, credentialTrusted: false };
  const voided = await tx.user.findMany({
    where: { id, ...UNTRUSTED_SIGN_IN },
    select: { id: true },
  });
  await tx.session.deleteMany({
    where: { user: { id, OR: [{ credentialTrusted: false }, UNTRUSTED_LINK] } },
  });
  await tx.identity.deleteMany({ where: { userId: id, trusted: false } });
  await tx.user.updateMany({
    where: untrusted,
    data: { passwordHash: null, cardHash: null, credentialTrusted: true },
  });
  return { action: 'SIGN_IN_VOIDED', userIds: idsOf(voided) };
}
