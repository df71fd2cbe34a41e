import type { Lesson, Participant, Party, Question, Round } from '../generated/prisma/client.ts';
import type { Database } from '../platform/database/database.ts';
import type { Transaction } from '../roster/transaction.ts';

/** What a lesson holds beyond a known revision. */
export interface Delta {
  readonly lesson: Lesson;
  readonly participants: readonly Participant[];
  /** All of them, whatever their revision, since those who have gone leave no row behind. */
  readonly madeUpIds: ReadonlySet<string>;
  readonly rounds: readonly (Round & { parties: Party[] })[];
  readonly questions: readonly Question[];
}

export async function readDelta(tx: Transaction, id: string, known: number): Promise<Delta | null> {
  const newer = { where: { revision: { gt: known } } };
  const found = await tx.lesson.findUnique({
    where: { id, deletedAt: null },
    include: { participants: newer, rounds: { orderBy: { number: 'asc' }, include: { parties: newer } } },
  });
  if (!found) return null;
  const { participants, rounds, ...lesson } = found;
  // Prisma sends its includes all at once, and pg warns of a third query on one connection.
  const questions = await tx.question.findMany({ where: { lessonId: id, ...newer.where } });
  const madeUp = lesson.rehearsal
    ? await tx.participant.findMany({
        where: { lessonId: id, OR: [{ kind: 'SIMULATED' }, { testerId: { not: null } }] },
        select: { userId: true },
      })
    : [];
  return { lesson, participants, questions, rounds, madeUpIds: new Set(madeUp.map(({ userId }) => userId)) };
}

// The second half finds a round whose end was stored just before a crash.
// Prisma would bind the status, and the planner would then pass over the index of running games.
const BUSY_LESSONS = `
  SELECT DISTINCT "lessonId" FROM "Round"
  WHERE "endedAt" IS NULL OR id IN (SELECT "roundId" FROM "Game" WHERE status = 'RUNNING' AND "roundId" IS NOT NULL)`;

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
