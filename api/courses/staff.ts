import type { Course } from '../generated/prisma/client.ts';
import { handOver } from '../lessons/rounds/orders.ts';
import { HOUSE_BOT } from '../lessons/rounds/parties.ts';
import type { Database } from '../platform/database/database.ts';
import { Refusal } from '../platform/refusal.ts';
import { audit } from '../roster/audit.ts';
import { placeIn, requireCourse } from '../roster/course-access.ts';
import { idsOf, visibleMembers } from '../roster/people/members.ts';
import { type CourseRole, hasRole, type Person } from '../roster/people/person.ts';
import { ACTIVE_TEACHER, requireOwners } from '../roster/people/staff.ts';
import { changeRoster, type Transaction } from '../roster/transaction.ts';
import type { CourseParts } from './courses.ts';

export type StaffRole = Exclude<CourseRole, 'STUDENT'>;

export interface StaffMember {
  readonly id: string;
  readonly name: string;
  readonly role: CourseRole;
}

const ACTIONS = { OWNER: 'OWNER_ADDED', ASSISTANT: 'ASSISTANT_ADDED' } as const;

async function appoint(tx: Transaction, actor: Person, course: Course, userId: string, role: StaffRole) {
  const [member] = await visibleMembers(tx, actor, [userId]);
  if (!member?.active || !hasRole(member, 'TEACHER')) {
    throw new Refusal('BAD_INPUT', 'Owners and assistants are active members of Teachers.', {
      reason: 'NOT_A_TEACHER',
    });
  }
  if (placeIn(member, course.id)?.role === role) return;
  const key = { courseId: course.id, userId };
  await tx.courseMember.upsert({
    where: { courseId_userId: key },
    create: { ...key, role },
    update: { role },
  });
  await audit(tx, actor, [{ action: ACTIONS[role], userIds: [userId], courseTitle: course.title }]);
}

async function dismiss(tx: Transaction, actor: Person, course: Course, userIds: string[]) {
  const where = { courseId: course.id, userId: { in: userIds }, role: { not: 'STUDENT' } } as const;
  const gone = (await tx.courseMember.findMany({ where })).map(({ userId }) => userId);
  await tx.courseMember.deleteMany({ where });
  await tx.membership.deleteMany({ where: { userId: { in: gone }, group: { courseId: course.id } } });
  await audit(tx, actor, [{ action: 'STAFF_REMOVED', userIds: gone, courseTitle: course.title }]);
  return gone;
}

/** A course's owners and assistants. */
export class Staff {
  constructor(
    private readonly database: Database,
    private readonly parts: CourseParts,
  ) {}

  /** Owners first, then by name. */
  async of(courseId: string): Promise<StaffMember[]> {
    const members = await this.database.prisma.courseMember.findMany({
      where: { courseId, role: { not: 'STUDENT' }, user: ACTIVE_TEACHER },
      orderBy: [{ role: 'asc' }, { user: { nameKey: 'asc' } }, { userId: 'asc' }],
      select: { role: true, user: { select: { id: true, name: true } } },
    });
    return members.map(({ role, user }) => ({ ...user, role }));
  }

  add(actor: Person, courseId: string, userId: string, role: StaffRole): Promise<Course> {
    return this.change(actor, courseId, async (tx, course) => {
      await appoint(tx, actor, course, userId, role);
      return [userId];
    });
  }

  /** An assistant may leave by themselves. */
  remove(actor: Person, courseId: string, userId: string): Promise<Course> {
    const write = (tx: Transaction, course: Course) => dismiss(tx, actor, course, [userId]);
    return this.change(actor, courseId, write, userId === actor.id);
  }

  /** An owner gives up their own place. An admin who is no owner replaces all the owners. */
  handOver(actor: Person, courseId: string, userId: string): Promise<Course> {
    return this.change(actor, courseId, async (tx, course) => {
      const owners = await tx.courseMember.findMany({ where: { courseId, role: 'OWNER' } });
      const ids = owners.map((owner) => owner.userId);
      await appoint(tx, actor, course, userId, 'OWNER');
      const leaving = (ids.includes(actor.id) ? [actor.id] : ids).filter((id) => id !== userId);
      return [userId, ...(await dismiss(tx, actor, course, leaving))];
    });
  }

  private async change(
    actor: Person,
    courseId: string,
    write: (tx: Transaction, course: Course) => Promise<string[]>,
    isLeaving = false,
  ): Promise<Course> {
    // An archive's last owner could never leave the server, if an admin could not replace them.
    const need = isLeaving ? 'read' : hasRole(actor, 'ADMIN') ? 'keep' : 'own';
    const { course, changed } = await changeRoster(this.database, async (tx) => {
      const found = await requireCourse(tx, actor, courseId, need);
      const ids = await write(tx, found);
      await requireOwners(tx);
      return { course: found, changed: ids };
    });
    await this.parts.directory.changed(changed);
    await this.passOnLessons(courseId);
    return course;
  }

  /** The teacher's seats in the open lessons of someone who has left go to an owner, and a bot finishes their games. */
  private async passOnLessons(courseId: string): Promise<void> {
    const { lessons, play } = this.parts;
    const staff = await this.of(courseId);
    const where = { courseId, closedAt: null, teacherId: { notIn: idsOf(staff) } };
    for (const { id, teacherId } of await this.database.prisma.lesson.findMany({ where })) {
      const round = await lessons.rooms.change(id, async ({ tx, room }) => {
        await tx.lesson.update({ where: { id }, data: { teacherId: staff[0]?.id } });
        return room.currentRound;
      });
      if (round) await handOver(play, round, teacherId, HOUSE_BOT);
    }
  }
}
