// Whatever reveals or withdraws a question raises its lesson's revision. A batch holds that row while it is
// written, and so falls wholly before the reveal or after it.
import type { Platform } from '../../platform/platform.ts';
import type { Transaction } from '../../roster/transaction.ts';
import type { Room } from '../room.ts';
import { isRevealed, isRevealedIn } from './state.ts';

/** By user id. */
export type Values = ReadonlyMap<string, number>;

/** False if the question takes no more answers. */
export async function storeAnswers(
  { database: { prisma }, clock }: Platform,
  room: Room,
  id: string,
  values: Values,
): Promise<boolean> {
  const lessonId = room.id;
  // Prisma has no upsert of many rows. The order keeps two processes' batches from a deadlock.
  const insertAt = (revision: number, client: Transaction) => client.$executeRaw`
    INSERT INTO "Answer" ("questionId", "lessonId", "userId", value, "answeredAt")
    SELECT ${id}, ${lessonId}, "userId", value, ${new Date(clock.now()).toISOString()}::timestamptz
    FROM unnest(${[...values.keys()]}::text[], ${[...values.values()].map(String)}::float8[]) AS given ("userId", value)
    WHERE EXISTS (SELECT FROM "Lesson" WHERE id = ${lessonId} AND revision = ${revision} FOR SHARE)
      AND EXISTS (SELECT FROM "Participant" WHERE "lessonId" = ${lessonId} AND "userId" = given."userId")
    ORDER BY "userId"
    ON CONFLICT ("questionId", "userId") DO UPDATE SET value = excluded.value, "answeredAt" = excluded."answeredAt"`;

  // One statement will do while the lesson is as memory has it.
  const isOpen = room.questions.some((question) => question.id === id && !isRevealed(room, question));
  if (isOpen && (await insertAt(room.lesson.revision, prisma)) > 0) return true;

  return prisma.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Lesson" WHERE id = ${lessonId} FOR SHARE`;
    const question = await tx.question.findUnique({
      where: { id, withdrawnAt: null },
      include: { lesson: { include: { rounds: true } } },
    });
    if (!question || isRevealedIn(question.lesson, question.lesson.rounds, question)) return false;
    await insertAt(question.lesson.revision, tx);
    return true;
  });
}
