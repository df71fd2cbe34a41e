import type { Bus } from '../platform/bus.ts';
import { searchKey } from '../platform/text.ts';
import { PEOPLE_CHANGED } from '../roster/people/directory.ts';
import { ERASED_NAME, type Forget } from '../roster/people/removals.ts';
import { LESSONS_CHANGED } from './rooms.ts';

/** Takes erased people's names out of lessons, and those of any guests who were linked to them. */
export const forgetParticipant =
  (bus: Bus): Forget =>
  async (tx, people) => {
    const ids = people.map(({ id }) => id);
    const theirs = await tx.participant.findMany({
      where: { OR: [{ userId: { in: ids } }, { linkedToId: { in: ids } }] },
    });
    const changed: string[] = [];
    for (const { lessonId, userId } of theirs) {
      const { revision } = await tx.lesson.update({
        where: { id: lessonId },
        data: { revision: { increment: 1 } },
      });
      const name = `${ERASED_NAME} (${revision})`;
      await tx.participant.updateMany({ where: { lessonId, userId }, data: { name, revision } });
      if (!ids.includes(userId))
        await tx.user.update({ where: { id: userId }, data: { name, nameKey: searchKey(name) } });
      changed.push(`${lessonId}:${revision}`);
    }
    return async () => {
      await bus.publish(LESSONS_CHANGED, changed);
      await bus.publish(
        PEOPLE_CHANGED,
        theirs.map(({ userId }) => userId),
      );
    };
  };
