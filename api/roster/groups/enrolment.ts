import type { Course } from '../../generated/prisma/client.ts';
import { audit } from '../audit.ts';
import { idsOf } from '../people/members.ts';
import type { Transaction } from '../transaction.ts';

// One statement takes up to 20,000 people while moves wait. Prisma would look at each, and cannot return deleted rows.

type Named = Pick<Course, 'id' | 'title'>;

/** The caller has checked that the actor may. Returns those who were not in the course yet; its staff stay staff. */
export async function enrol(
  tx: Transaction,
  actor: { id: string } | null,
  course: Named,
  ids: readonly string[],
): Promise<string[]> {
  const userIds = idsOf(
    await tx.$queryRaw`
      INSERT INTO "CourseMember" ("courseId", "userId") SELECT ${course.id}, unnest(${ids}::text[])
      ON CONFLICT DO NOTHING RETURNING "userId" AS id`,
  );
  await audit(tx, actor, [{ action: 'STUDENTS_ENROLLED', userIds, courseTitle: course.title }]);
  return userIds;
}

/** Takes students out of the course and its sections. Their home and their games stay. Returns those who were in it. */
export async function unenrol(
  tx: Transaction,
  actor: { id: string },
  course: Named,
  ids: readonly string[],
): Promise<string[]> {
  const userIds = idsOf(
    await tx.$queryRaw`
      DELETE FROM "CourseMember"
      WHERE "courseId" = ${course.id} AND role = 'STUDENT' AND "userId" = ANY(${ids}::text[])
      RETURNING "userId" AS id`,
  );
  await tx.membership.deleteMany({ where: { userId: { in: userIds }, group: { courseId: course.id } } });
  const data = userIds.map((userId) => ({ courseId: course.id, userId }));
  await tx.unenrolment.createMany({ data, skipDuplicates: true });
  await audit(tx, actor, [{ action: 'STUDENTS_UNENROLLED', userIds, courseTitle: course.title }]);
  return userIds;
}
