import type { Prisma } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database/database.ts';
import { addTombstones, GAMES_DELETED } from '../../play/log/tombstones.ts';
import type { Directory } from '../../roster/people/directory.ts';
import { idsOf } from '../../roster/people/members.ts';
import { changeRoster } from '../../roster/transaction.ts';

const GUESTS_A_STEP = 100;

/** Those who exist only for these lessons. */
export const guestsOf = (lesson: Prisma.LessonWhereInput): Prisma.UserWhereInput => ({
  kind: { in: ['GUEST', 'SIMULATED'] },
  participations: { some: { lesson } },
});

/** Removes a few of a deleted lesson's guests, with any games that they began, or else the lesson. False once it is gone. */
export async function sweepSomeOfLesson(
  database: Database,
  directory: Directory,
  id: string,
): Promise<boolean> {
  const { guestIds, starterIds } = await changeRoster(database, async (tx) => {
    const ids = idsOf(
      await tx.user.findMany({ where: guestsOf({ id }), select: { id: true }, take: GUESTS_A_STEP }),
    );
    const starters = await tx.game.groupBy({ by: ['supervisorId'], where: { supervisorId: { in: ids } } });
    const supervisorIds = starters.map(({ supervisorId }) => supervisorId);
    await addTombstones(tx, supervisorIds);
    await tx.guestCredit.deleteMany({ where: { guestId: { in: ids } } });
    await tx.user.deleteMany({ where: { id: { in: ids } } });
    if (ids.length === 0) await tx.lesson.deleteMany({ where: { id } });
    return { guestIds: ids, starterIds: supervisorIds };
  });
  if (starterIds.length > 0) await database.bus.publish(GAMES_DELETED, starterIds);
  if (guestIds.length > 0) await directory.changed(guestIds);
  return guestIds.length > 0;
}
