import type { Course, Group, Prisma } from '../../generated/prisma/client.ts';
import { attendeeIdOf } from '../../lessons/attendance.ts';
import { Refusal } from '../../platform/refusal.ts';
import { courseIdFor, placeIn, requireCourse } from '../../roster/course-access.ts';
import { freeName, visibleGroups } from '../../roster/groups/groups.ts';
import { idsOf, type Member, visibleMembers } from '../../roster/people/members.ts';
import { hasRole, isStaffRole, type Person } from '../../roster/people/person.ts';
import type { Transaction } from '../../roster/transaction.ts';

/** What moving groups into a course comes to. */
export interface MovePlan {
  readonly course: Course;
  /** Those that are not its sections yet. */
  readonly groups: Group[];
  readonly students: Member[];
  readonly lessonIds: string[];
  readonly roundIds: string[];
  readonly games: number;
  /** How many lessons stay outside, since they were for other people too. */
  readonly sharedLessons: number;
  /** Teachers who opened those lessons or are in those groups, and are not in the course. */
  readonly outsiders: Member[];
}

async function movableGroups(tx: Transaction, admin: Person, courseId: string, ids: readonly string[]) {
  const groups = await visibleGroups(tx, admin, ids);
  courseIdFor(courseId, groups);
  for (const { id, name, role, builtIn } of groups) {
    if (builtIn || isStaffRole(role)) {
      const message = `${name} is built in or grants a staff role, so it cannot be a section.`;
      throw new Refusal('BAD_INPUT', message, { reason: 'GROUP_NOT_MOVABLE', name });
    }
    await freeName(tx, name, id, courseId);
  }
  return groups.filter((group) => group.courseId === null);
}

/**
 * A lesson goes with the groups if it invited one of them, and none that stays outside. One that invited no class
 * goes if one of their students came to it, and nobody from the roster who is not in the course.
 */
async function lessonsOf(tx: Transaction, course: Course, groupIds: string[], studentIds: string[]) {
  const theirs = { in: studentIds };
  const lessons = await tx.lesson.findMany({
    where: {
      courseId: null,
      deletedAt: null,
      OR: [
        { groupIds: { hasSome: groupIds } },
        { participants: { some: { OR: [{ userId: theirs }, { linkedToId: theirs }] } } },
      ],
    },
    include: { participants: { where: { removedAt: null, user: { kind: { not: 'ERASED' } } } } },
  });
  const classes = await tx.group.findMany({
    where: { builtIn: false, id: { in: lessons.flatMap((lesson) => lesson.groupIds) } },
  });
  const members = await tx.courseMember.findMany({ where: { courseId: course.id } });
  const inside = new Set([...studentIds, ...members.map(({ userId }) => userId)]);
  const moving = lessons.filter((lesson) => {
    const invited = classes.filter(({ id }) => lesson.groupIds.includes(id));
    if (invited.length > 0)
      return invited.every(({ id, courseId }) => groupIds.includes(id) || courseId === course.id);
    return lesson.participants.flatMap((one) => attendeeIdOf(one) ?? []).every((id) => inside.has(id));
  });
  return { moving, sharedLessons: lessons.length - moving.length };
}

export async function planMove(
  tx: Transaction,
  admin: Person,
  courseId: string,
  ids: readonly string[],
): Promise<MovePlan> {
  const course = await requireCourse(tx, admin, courseId, 'own');
  const groups = await movableGroups(tx, admin, courseId, ids);
  const onRoster = async (where: Prisma.UserWhereInput) =>
    visibleMembers(
      tx,
      admin,
      idsOf(
        await tx.user.findMany({
          where: { ...where, kind: 'MEMBER', staged: null },
          orderBy: { nameKey: 'asc' },
          select: { id: true },
        }),
      ),
    );

  const inGroups = { memberships: { some: { groupId: { in: idsOf(groups) } } } };
  const students = (await onRoster(inGroups)).filter((member) => !hasRole(member, 'TEACHER'));
  const { moving, sharedLessons } = await lessonsOf(tx, course, idsOf(groups), idsOf(students));
  const lessonIds = idsOf(moving);
  const roundIds = idsOf(
    await tx.round.findMany({ where: { lessonId: { in: lessonIds } }, select: { id: true } }),
  );
  const teachers = await onRoster({
    memberships: { some: { group: { role: 'TEACHER' } } },
    OR: [inGroups, { id: { in: moving.map(({ teacherId }) => teacherId) } }],
  });
  return {
    course,
    groups,
    students,
    lessonIds,
    roundIds,
    games: await tx.game.count({ where: { roundId: { in: roundIds } } }),
    sharedLessons,
    outsiders: teachers.filter((teacher) => !placeIn(teacher, courseId) && !hasRole(teacher, 'ADMIN')),
  };
}
