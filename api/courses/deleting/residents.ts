import type { Course } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database/database.ts';
import { groupBy } from '../../platform/structures/collections.ts';
import type { Directory } from '../../roster/people/directory.ts';
import { idsOf } from '../../roster/people/members.ts';
import { STAFF_ROLES } from '../../roster/people/person.ts';
import { ERASED_A_STEP, type Removals } from '../../roster/people/removals.ts';
import { changeRoster, type Transaction } from '../../roster/transaction.ts';

/** Each with the course that would be their next home, and a group that gives them a place outside any. */
const someResidents = (tx: Transaction, homeId: string) =>
  tx.user.findMany({
    where: { homeId, staged: null },
    take: ERASED_A_STEP,
    select: {
      id: true,
      name: true,
      courses: {
        where: { role: 'STUDENT', course: { deletedAt: null } },
        orderBy: [{ course: { archivedAt: { sort: 'desc', nulls: 'first' } } }, { courseId: 'desc' }],
        select: { courseId: true },
      },
      memberships: {
        where: { group: { courseId: null, OR: [{ builtIn: false }, { role: { in: [...STAFF_ROLES] } }] } },
        select: { groupId: true },
      },
    },
  });

/**
 * Gives a few of a deleted course's people a new home, or erases those who belong nowhere else. With nobody left,
 * removes the course. False once it is gone.
 */
export async function sweepSomeOfCourse(
  database: Database,
  directory: Directory,
  removals: Removals,
  { id, deletedById }: Course,
): Promise<boolean> {
  let keptIds: string[] = [];
  const erased = await removals.eraseThose(deletedById === null ? null : { id: deletedById }, async (tx) => {
    const residents = await someResidents(tx, id);
    const kept = residents.filter(({ courses, memberships }) => courses.length + memberships.length > 0);
    for (const [homeId, people] of groupBy(kept, ({ courses }) => courses[0]?.courseId ?? null))
      await tx.user.updateMany({ where: { id: { in: idsOf(people) } }, data: { homeId } });
    keptIds = idsOf(kept);
    return residents.filter((resident) => !kept.includes(resident));
  });
  await directory.changed(keptIds);
  if (erased + keptIds.length > 0) return true;
  // One at a time, since each can hold a thousand results.
  const tournament = await database.prisma.tournament.findFirst({
    where: { courseId: id },
    select: { id: true },
  });
  if (tournament) {
    await database.prisma.tournament.deleteMany({ where: tournament });
    return true;
  }
  await changeRoster(database, async (tx) => {
    // Whom an import that crashed left behind, unseen.
    await tx.user.deleteMany({ where: { homeId: id, staged: { isNot: null } } });
    await tx.course.deleteMany({ where: { id } });
  });
  return false;
}
