import type { Transaction } from '../roster/transaction.ts';
import type { Participant, Room } from './room.ts';

/** The person on the roster for whom a participant counts, if any. */
export const attendeeIdOf = ({ kind, userId, linkedToId }: Participant): string | null =>
  kind === 'MEMBER' ? userId : linkedToId;

/** The people on the roster who came, themselves or as a guest who was linked to them. */
const attendeeIdsOf = (room: Room): Set<string> =>
  new Set(room.present.flatMap((participant) => attendeeIdOf(participant) ?? []));

/** The students who are expected: those of the invited groups, as the groups stood when the lesson closed. */
export async function invitedIdsOf(reader: Transaction, { lesson }: Room): Promise<string[]> {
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

export async function absenteeIdsOf(reader: Transaction, room: Room): Promise<string[]> {
  const came = attendeeIdsOf(room);
  return (await invitedIdsOf(reader, room)).filter((id) => !came.has(id));
}
