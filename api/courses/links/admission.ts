// Whom a link lets in. Everything here that writes runs under the roster's lock.
import { Refusal } from '../../platform/refusal.ts';
import { audit } from '../../roster/audit.ts';
import { BUILT_IN_GROUPS } from '../../roster/groups/built-in-groups.ts';
import { enrol } from '../../roster/groups/enrolment.ts';
import type { draftPerson } from '../../roster/people/people.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import type { Admit } from '../../roster/sign-in/oidc/identities.ts';
import type { Transaction } from '../../roster/transaction.ts';
import { managesRoster, placeIn } from '../../roster/course-access.ts';
import { type Invitation, requireInvitation } from './links.ts';

/** Bounds what a leaked link can do, from however many addresses. */
export const MOST_BY_ONE_LINK = 2000;

export type Standing = 'NEWCOMER' | 'MAY_JOIN' | 'ENROLLED' | 'TEACHES' | 'TAKEN_OUT' | 'NOT_A_STUDENT';

type Draft = Awaited<ReturnType<typeof draftPerson>>;

export async function standingOf(
  reader: Transaction,
  viewer: Person | null,
  courseId: string,
): Promise<Standing> {
  if (viewer?.kind !== 'MEMBER') return 'NEWCOMER';
  const key = { courseId, userId: viewer.id };
  // Not the viewer's own list, which may be older than the lock.
  const member = await reader.courseMember.findUnique({ where: { courseId_userId: key } });
  if (member?.role === 'STUDENT') return 'ENROLLED';
  if (member && placeIn(viewer, courseId)) return 'TEACHES';
  // An owner could not take a colleague out again.
  if (managesRoster(viewer) || !hasRole(viewer, 'STUDENT')) return 'NOT_A_STUDENT';
  return (await reader.unenrolment.count({ where: key })) ? 'TAKEN_OUT' : 'MAY_JOIN';
}

export function requireRoom({ joinedCount }: Invitation): void {
  if (joinedCount < MOST_BY_ONE_LINK) return;
  throw new Refusal(
    'CONFLICT',
    `One link enrols ${MOST_BY_ONE_LINK} people at most. An owner can renew it.`,
    {
      reason: 'COURSE_LINK_FULL',
      max: MOST_BY_ONE_LINK,
    },
  );
}

export async function enrolByLink(tx: Transaction, invitation: Invitation, userId: string): Promise<void> {
  const { courseId, course } = invitation;
  requireRoom(invitation);
  // The row of someone who was on its staff, and has since left Teachers.
  await tx.courseMember.deleteMany({ where: { courseId, userId } });
  await enrol(tx, { id: userId }, course, [userId]);
  await tx.courseLink.update({ where: { courseId }, data: { joinedCount: { increment: 1 } } });
}

/** Nobody has vouched for them, so their sign-in would not survive a staff role. */
export async function createByLink(tx: Transaction, invitation: Invitation, draft: Draft, namedById: string) {
  await tx.user.create({
    data: {
      ...draft,
      homeId: invitation.courseId,
      credentialTrusted: false,
      memberships: { create: { groupId: BUILT_IN_GROUPS.STUDENT.id } },
    },
    select: { id: true },
  });
  await audit(tx, { id: namedById }, [{ action: 'PEOPLE_CREATED', userIds: [draft.id] }]);
  await enrolByLink(tx, invitation, draft.id);
}

/** The university named them, not they themselves, so the log has them added by whoever made the link. */
export const admitFromUniversity: Admit = async (tx, code, draft) => {
  const invitation = await requireInvitation(tx, code);
  await createByLink(tx, invitation, draft, invitation.openedById);
};
