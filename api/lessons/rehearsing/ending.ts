import { newId } from '../../platform/ids.ts';
import { cleanLine } from '../../platform/text.ts';
import type { Directory } from '../../roster/people/directory.ts';
import { noSuchLesson, requireOpen } from '../access.ts';
import { closeIn, type Lifecycle } from '../lifecycle.ts';
import { carryPlanOver } from '../plans/running/cursor.ts';
import { withdrawIn } from '../questions/questions.ts';
import { isMadeUp, type Room } from '../room.ts';
import type { Change, Rooms } from '../rooms.ts';
import type { Conductor } from '../rounds/conductor.ts';

/** The id of the real lesson, and those of the people who are no more. */
type Ending = [lessonId: string, goneIds: string[]];

async function clear(change: Change, title?: string): Promise<Ending> {
  const { room, tx } = change;
  await withdrawIn(change, { rehearsed: true });
  const goneIds = [...room.participants.values()].filter(isMadeUp).map(({ userId }) => userId);
  await tx.tournament.deleteMany({ where: { lessonId: room.id } });
  await tx.user.deleteMany({ where: { id: { in: goneIds } } });
  await tx.lesson.update({ where: { id: room.id }, data: { rehearsal: false, title, tournamentId: null } });
  await carryPlanOver(tx, room.id, room.id);
  return [room.id, goneIds];
}

async function replace(change: Change, title = change.room.lesson.title): Promise<Ending> {
  const { room, tx, now } = change;
  const { code, teacherId, courseId, groupIds, allowGuests, address, phoneTestedAt, nextRound } = room.lesson;
  await closeIn(change);
  const { id } = await tx.lesson.create({
    data: {
      id: newId(),
      title,
      code,
      teacherId,
      courseId,
      groupIds,
      allowGuests,
      address,
      phoneTestedAt,
      nextRound: nextRound ?? undefined,
      invitedIds: [],
      openedAt: now,
      changedAt: now,
    },
  });
  await carryPlanOver(tx, room.id, id);
  return [id, []];
}

/**
 * Returns the real lesson. Before the first round that is the same one, without its made-up students and
 * rehearsed questions. Rehearsed games must never come to count, so after that the rehearsal is closed and a new
 * lesson takes over its code.
 */
export async function endRehearsal(
  { rooms, conductor, lifecycle }: { rooms: Rooms; conductor: Conductor; lifecycle: Lifecycle },
  directory: Directory,
  { id }: Room,
  typedTitle?: string,
): Promise<Room> {
  const title = typedTitle === undefined ? undefined : cleanLine(typedTitle, 'title');
  const [realId, goneIds] = await rooms.change(id, async (change): Promise<Ending> => {
    requireOpen(change.room);
    if (!change.room.lesson.rehearsal) return [id, []];
    return change.room.rounds.length === 0 ? clear(change, title) : replace(change, title);
  });
  if (goneIds.length > 0) await directory.changed(goneIds);
  await conductor.settle(id);
  const real = await rooms.get(realId);
  if (!real) throw noSuchLesson();
  await lifecycle.tellCourse(real);
  return real;
}
