import type { Lesson, Participant, Party, Round } from '../generated/prisma/client.ts';
import type { Database } from '../platform/database/database.ts';
import type { Transaction } from '../roster/transaction.ts';

/** What a lesson holds beyond a known revision. */
export interface Delta {
  readonly lesson: Lesson;
  readonly participants: readonly Participant[];
  readonly rounds: readonly (Round & { parties: Party[] })[];
}

export async function readDelta(tx: Transaction, id: string, known: number): Promise<Delta | null> {
  const newer = { where: { revision: { gt: known } } };
  const found = await tx.lesson.findUnique({
    where: { id },
    include: { participants: newer, rounds: { orderBy: { number: 'asc' }, include: { parties: newer } } },
  });
  if (!found) return null;
  const { participants, rounds, ...lesson } = found;
  return { lesson, participants, rounds };
}

// The second half finds a round whose end was stored just before a crash.
const BUSY_LESSONS = `
  SELECT DISTINCT "lessonId" FROM "Round"
  WHERE "endedAt" IS NULL OR id IN (SELECT "roundId" FROM "Game" WHERE status = 'RUNNING')`;

export const readBusyLessonIds = async (database: Database): Promise<string[]> =>
  (await database.query<{ lessonId: string }>(BUSY_LESSONS)).map(({ lessonId }) => lessonId);

/** Those of the rounds that belong to a rehearsal. */
export async function readRehearsedRounds({ prisma }: Database, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rounds = await prisma.round.findMany({
    where: { id: { in: ids }, lesson: { rehearsal: true } },
    select: { id: true },
  });
  return new Set(rounds.map(({ id }) => id));
}
