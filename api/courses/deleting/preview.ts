import type { Prisma } from '../../generated/prisma/client.ts';
import type { Room } from '../../lessons/room.ts';
import { idsOf } from '../../roster/people/members.ts';
import type { Transaction } from '../../roster/transaction.ts';
import { guestsOf } from './guests.ts';

/** What a deletion would take. Which students are in another course is left unsaid: that is the other course's secret. */
export interface DeletionPreview {
  readonly lessons: number;
  readonly assignments: number;
  readonly games: number;
  readonly runningGames: number;
  readonly guests: number;
  readonly students: number;
}

const countPlay = async (
  reader: Transaction,
  lessons: Prisma.LessonWhereInput,
  games: Prisma.GameWhereInput,
) => ({
  lessons: await reader.lesson.count({ where: lessons }),
  games: await reader.game.count({ where: games }),
  runningGames: await reader.game.count({ where: { ...games, status: 'RUNNING' } }),
  guests: await reader.user.count({ where: guestsOf(lessons) }),
});

export const previewLesson = async (reader: Transaction, { id, rounds }: Room): Promise<DeletionPreview> => ({
  ...(await countPlay(reader, { id }, { roundId: { in: idsOf(rounds) } })),
  assignments: 0,
  students: 0,
});

export async function previewCourse(reader: Transaction, courseId: string): Promise<DeletionPreview> {
  const going = idsOf(await reader.tombstone.findMany({ where: { swept: false } }));
  const games = { courseId, OR: [{ roundId: null }, { roundId: { notIn: going } }] };
  return {
    ...(await countPlay(reader, { courseId, deletedAt: null }, games)),
    assignments: await reader.assignment.count({ where: { courseId } }),
    students: await reader.user.count({ where: { homeId: courseId, staged: null } }),
  };
}
