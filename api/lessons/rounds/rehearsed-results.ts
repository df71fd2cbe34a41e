import type { Play } from '../../play/play.ts';
import type { Room } from '../room.ts';
import type { RoundInPlay } from './round-in-play.ts';

/** A rehearsal leaves no results on the teacher's desk. Those of games played by hand stay until their round ends. */
export async function dismissRehearsedResults({ results }: Play, room: Room, ending?: RoundInPlay) {
  const { rehearsal, teacherId } = room.lesson;
  if (!rehearsal) return;
  const unread = await results.unreadBy(teacherId);
  const ids = room.rounds
    .filter((inPlay) => inPlay === ending || inPlay.round.endedAt || inPlay.round.teacherBot)
    .flatMap(({ endedGames }) => endedGames.map(({ id }) => id))
    .filter((id) => unread.has(id));
  if (ids.length > 0) await results.markRead(teacherId, ids);
}
