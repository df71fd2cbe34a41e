import type { Lessons } from '../../lessons/lessons.ts';
import { courseLessonsTopic } from '../../lessons/lifecycle.ts';
import { LESSONS_CHANGED } from '../../lessons/rooms.ts';
import type { Database } from '../../platform/database/database.ts';
import { GAMES_MOVED } from '../../play/table/tables.ts';
import { aboutGroup, audit } from '../../roster/audit.ts';
import { BUILT_IN_GROUPS } from '../../roster/groups/built-in-groups.ts';
import { enrol } from '../../roster/groups/enrolment.ts';
import { idsOf } from '../../roster/people/members.ts';
import { isStaff, type Person } from '../../roster/people/person.ts';
import type { Roster } from '../../roster/roster.ts';
import { changeRoster, type Transaction } from '../../roster/transaction.ts';
import { type MovePlan, planMove } from './plan.ts';

/** Returns everyone who was in the groups. */
async function movePeople(tx: Transaction, admin: Person, { course, groups, students, outsiders }: MovePlan) {
  const groupIds = idsOf(groups);
  const members = await tx.membership.findMany({ where: { groupId: { in: groupIds } } });
  // A section grants no role, so those who were students by one of these groups join Students.
  // There may be thousands, who are copied without passing through the server.
  await tx.$executeRaw`
    INSERT INTO "Membership" ("groupId", "userId")
    SELECT ${BUILT_IN_GROUPS.STUDENT.id}, "userId" FROM "Membership"
    WHERE "groupId" = ANY(${idsOf(groups.filter(({ role }) => role === 'STUDENT'))}::text[])
    ON CONFLICT DO NOTHING`;
  await tx.group.updateMany({ where: { id: { in: groupIds } }, data: { courseId: course.id, role: null } });
  await tx.membership.deleteMany({ where: { groupId: { in: groupIds }, userId: { in: idsOf(outsiders) } } });
  await tx.user.updateMany({
    where: { id: { in: idsOf(students.filter((student) => !isStaff(student))) }, homeId: null },
    data: { homeId: course.id },
  });
  await audit(
    tx,
    admin,
    groups.map((group) => ({ action: 'GROUP_MOVED', ...aboutGroup(group), courseTitle: course.title })),
  );
  await enrol(tx, admin, course, idsOf(students));
  return [...new Set(members.map(({ userId }) => userId))];
}

const moveGames = async (tx: Transaction, { course, roundIds }: MovePlan): Promise<string[]> =>
  idsOf(
    await tx.game.updateManyAndReturn({
      where: { roundId: { in: [...roundIds] }, courseId: null },
      data: { courseId: course.id },
      select: { id: true },
    }),
  );

/** Makes groups sections of a course, with their people, their lessons and those lessons' games, or changes nothing. */
export async function moveGroups(
  { database, roster, lessons }: { database: Database; roster: Roster; lessons: Lessons },
  admin: Person,
  courseId: string,
  groupIds: readonly string[],
): Promise<MovePlan> {
  const { bus } = database;
  const { plan, peopleIds, moved, gameIds } = await changeRoster(database, async (tx) => {
    const planned = await planMove(tx, admin, courseId, groupIds);
    const inLessons = { in: planned.lessonIds };
    const changed = await tx.lesson.updateManyAndReturn({
      where: { id: inLessons },
      data: { courseId, revision: { increment: 1 } },
      select: { id: true, revision: true },
    });
    // Now that the lessons are locked, no round can be added.
    const rounds = await tx.round.findMany({ where: { lessonId: inLessons }, select: { id: true } });
    const locked = { ...planned, roundIds: idsOf(rounds) };
    return {
      plan: locked,
      moved: changed,
      peopleIds: await movePeople(tx, admin, locked),
      gameIds: await moveGames(tx, locked),
    };
  });
  await roster.directory.changed(peopleIds);
  await bus.publish(GAMES_MOVED, gameIds);
  for (const { id, revision } of moved) {
    await bus.publish(LESSONS_CHANGED, [`${id}:${revision}`]);
    await lessons.conductor.settle(id);
  }
  // A round under way may have been starting games meanwhile.
  await bus.publish(GAMES_MOVED, await moveGames(database.prisma, plan));
  await bus.publish(courseLessonsTopic(courseId));
  return plan;
}
