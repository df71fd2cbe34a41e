import type { Bus } from '../platform/bus.ts';
import { fold } from '../platform/text.ts';
import { PEOPLE_CHANGED } from '../roster/people/directory.ts';
import { ERASED_NAME, type Forget } from '../roster/people/removals.ts';
import { LESSONS_CHANGED } from './rooms.ts';

/** Takes an erased person's name out of lessons, and that of any guest who was linked to them. */
export const forgetParticipant =
  (bus: Bus): Forget =>
  async (tx, { id }) => {
    const theirs = await tx.participant.findMany({ where: { OR: [{ userId: id }, { linkedToId: id }] } });
    const changed: string[] = [];
    for (const { lessonId, userId } of theirs) {
      const { revision } = await tx.lesson.update({
        where: { id: lessonId },
        data: { revision: { increment: 1 } },
      });
      const name = `${ERASED_NAME} (${revision})`;
      await tx.participant.updateMany({ where: { lessonId, userId }, data: { name, revision } });
      if (userId !== id) await tx.user.update({ where: { id: userId }, data: { name, nameKey: fold(name) } });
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
