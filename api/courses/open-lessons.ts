import { isInside, isInvited } from '../lessons/joining/door.ts';
import type { Room } from '../lessons/room.ts';
import type { Rooms } from '../lessons/rooms.ts';
import type { Database } from '../platform/database/database.ts';
import type { Person } from '../roster/people/person.ts';

const MOST_LISTED = 50;

export const studiedIds = ({ courses }: Person): string[] =>
  courses.filter(({ role, archived }) => role === 'STUDENT' && !archived).map(({ id }) => id);

function admits(student: Person, room: Room): boolean {
  if (isInside(student, room)) return true;
  const { locked, rehearsal } = room.lesson;
  return !locked && !rehearsal && !room.participants.has(student.id) && isInvited(student, room);
}

/** The open lessons of the student's courses that they have joined or could join, newest first. */
export async function openLessonsOf({ prisma }: Database, rooms: Rooms, student: Person): Promise<Room[]> {
  const courseIds = studiedIds(student);
  if (courseIds.length === 0) return [];
  const lessons = await prisma.lesson.findMany({
    where: {
      courseId: { in: courseIds },
      closedAt: null,
      OR: [{ groupIds: { isEmpty: true } }, { groupIds: { hasSome: [...student.groupIds] } }],
    },
    orderBy: { id: 'desc' },
    take: MOST_LISTED,
    select: { id: true },
  });
  const found = await Promise.all(lessons.map(async ({ id }) => rooms.get(id)));
  return found.flatMap((room) => (room?.isOpen && admits(student, room) ? room : []));
}
