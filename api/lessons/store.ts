import type { Lesson, Participant, Party, Round } from '../generated/prisma/client.ts';
import type { Database } from '../platform/database/database.ts';
import type { Transaction } from '../roster/transaction.ts';
import type { GameNote } from './rounds/round-in-play.ts';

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

const GAME_NOTES = `
  SELECT id, "roundId", status = 'FINISHED' AS finished,
    round(extract(epoch FROM "endedAt") * 1000)::float8 AS "endedAt",
    snapshot -> 'seats' -> (snapshot ->> 'winner')::int ->> 'ownerId' AS "winnerId",
    ARRAY(SELECT "userId" FROM "GamePlayer" WHERE "gameId" = id) AS "ownerIds"
  FROM "Game" WHERE "roundId" = ANY($1::text[])`;

export const readGameNotes = (reader: Transaction, roundIds: readonly string[]) =>
  reader.$queryRawUnsafe<(GameNote & { roundId: string })[]>(GAME_NOTES, roundIds);

// The second half finds a round whose end was stored just before a crash.
const BUSY_LESSONS = `
  SELECT DISTINCT "lessonId" FROM "Round"
  WHERE "endedAt" IS NULL OR id IN (SELECT "roundId" FROM "Game" WHERE status = 'RUNNING')`;

export const readBusyLessonIds = async (database: Database): Promise<string[]> =>
  (await database.query<{ lessonId: string }>(BUSY_LESSONS)).map(({ lessonId }) => lessonId);
