import { groupBy } from '../platform/structures/collections.ts';
import type { Platform } from '../platform/platform.ts';
import type { Directory, Renamed } from '../roster/people/directory.ts';
import { isMadeFrom, nameGiver } from './joining/names.ts';
import { updateParticipant } from './participants.ts';
import type { Change, Rooms } from './rooms.ts';

/** Carries a new name from the roster into the person's lessons, unless a teacher gave them another there. */
export function followRenames(
  { database, log }: Platform,
  { rooms, directory }: { rooms: Rooms; directory: Directory },
): void {
  async function renameIn(change: Change, userIds: string[], previousNames: Map<string, string>) {
    const unique = nameGiver(change.room);
    for (const { id, name } of await change.tx.user.findMany({ where: { id: { in: userIds } } })) {
      const shown = change.room.participants.get(id)?.name ?? '';
      if (isMadeFrom(shown, previousNames.get(id) ?? ''))
        await updateParticipant(change, id, { name: unique(name, shown) });
    }
  }

  async function follow(people: readonly Renamed[]): Promise<void> {
    const previousNames = new Map(people.map(({ id, previousName }) => [id, previousName]));
    const joined = await database.prisma.participant.findMany({
      where: { userId: { in: [...previousNames.keys()] } },
      select: { lessonId: true, userId: true },
    });
    for (const [id, participants] of groupBy(joined, ({ lessonId }) => lessonId)) {
      const userIds = participants.map(({ userId }) => userId);
      await rooms.change(id, (change) => renameIn(change, userIds, previousNames));
    }
  }

  // The roster's change is stored by now, so it must not be reported as failed.
  directory.onRenamed((people) =>
    follow(people).catch((err: unknown) => log.warn({ err }, 'A lesson still shows a former name')),
  );
}
