import type { Transaction } from '../roster/transaction.ts';
import type { Participant, Room } from './room.ts';

/** The person on the roster for whom a participant counts, if any. */
export const attendeeIdOf = ({
  kind,
  userId,
  linkedToId,
}: Pick<Participant, 'kind' | 'userId' | 'linkedToId'>): string | null =>
  kind === 'MEMBER' ? userId : linkedToId;

/** The people on the roster who came, themselves or as a guest who was linked to them. */
const attendeeIdsOf = (room: Room): Set<string> =>
  new Set(room.present.flatMap((participant) => attendeeIdOf(participant) ?? []));

/** The students who are expected: those of the invited groups, as the groups stood when the lesson closed. */
export async function invitedIdsOf(reader: Transaction, { lesson }: Pick<Room, 'lesson'>): Promise<string[]> {
  if (lesson.closedAt || lesson.groupIds.length === 0) return lesson.invitedIds;
  // A group outside all courses, such as Students, may hold people whom the lesson's teachers must not see.
  const course = lesson.courseId
    ? { id: lesson.courseId }
    : { members: { some: { userId: lesson.teacherId, role: { not: 'STUDENT' } } } as const };
  const invited = await reader.user.findMany({
    where: {
      deactivatedAt: null,
      staged: null,
      id: { not: lesson.teacherId },
      OR: [{ homeId: null }, { courses: { some: { course } } }],
      AND: [
        { memberships: { some: { groupId: { in: lesson.groupIds } } } },
        { memberships: { some: { group: { role: 'STUDENT' } } } },
      ],
    },
    select: { id: true },
  });
  return invited.map(({ id }) => id);
}

/** Whom a lesson that invites no section is for: its course's students. */
export async function enrolledIdsOf(reader: Transaction, { lesson }: Room): Promise<string[]> {
  if (lesson.courseId === null || lesson.groupIds.length > 0) return [];
  const where = { courseId: lesson.courseId, role: 'STUDENT' } as const;
  return (await reader.courseMember.findMany({ where, select: { userId: true } })).map(
    ({ userId }) => userId,
  );
}

export async function absenteeIdsOf(reader: Transaction, room: Room): Promise<string[]> {
  const came = attendeeIdsOf(room);
  return (await invitedIdsOf(reader, room)).filter((id) => !came.has(id));
}
