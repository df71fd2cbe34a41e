import type { Course } from '../generated/prisma/client.ts';
import type { Lessons } from '../lessons/lessons.ts';
import { order } from '../lessons/rounds/orders.ts';
import { newId } from '../platform/ids.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { chunksOf } from '../platform/structures/collections.ts';
import { cleanLine } from '../platform/text.ts';
import type { Play } from '../play/play.ts';
import { requestKeyOf } from '../play/starting/starter.ts';
import { audit } from '../roster/audit.ts';
import { noSuchCourse, requireCourse } from '../roster/course-access.ts';
import { enrol, unenrol } from '../roster/groups/enrolment.ts';
import type { Directory } from '../roster/people/directory.ts';
import { idsOf, taughtMembers } from '../roster/people/members.ts';
import type { Person } from '../roster/people/person.ts';
import { changeRoster, type Transaction } from '../roster/transaction.ts';

/** A person carries their courses in memory, and every query of theirs names them. */
export const MOST_COURSES_OWNED = 500;

/** Unfinished homework can be thousands of games, and other people's moves come between the batches. */
const CALLED_OFF_AT_ONCE = 25;

export interface CourseParts {
  readonly directory: Directory;
  readonly play: Play;
  readonly lessons: Lessons;
}

/** Call it under the roster's lock, and tell the directory of the owner after the commit. */
export async function createCourse(
  tx: Transaction,
  owner: Person,
  typedTitle: string,
  requestKey: string | null = null,
): Promise<Course> {
  const title = cleanLine(typedTitle, 'title');
  if ((await tx.courseMember.count({ where: { userId: owner.id, role: 'OWNER' } })) >= MOST_COURSES_OWNED) {
    throw new Refusal('CONFLICT', `One person owns ${MOST_COURSES_OWNED} courses at most.`, {
      reason: 'TOO_MANY_COURSES',
      max: MOST_COURSES_OWNED,
    });
  }
  const members = { create: { userId: owner.id, role: 'OWNER' } } as const;
  const course = await tx.course.create({ data: { id: newId(), title, requestKey, members } });
  await audit(tx, owner, [{ action: 'COURSE_CREATED', courseTitle: title }]);
  return course;
}

/** Making, renaming and archiving courses, and enrolling in them. */
export class Courses {
  constructor(
    private readonly platform: Platform,
    private readonly parts: CourseParts,
  ) {}

  create(owner: Person, title: string, requestId?: string | null): Promise<Course> {
    const requestKey = requestKeyOf(owner, 'course', requestId);
    return this.findOrCreate(owner, async (tx) => {
      const first = requestKey && (await tx.course.findUnique({ where: { requestKey } }));
      if (!first) return createCourse(tx, owner, title, requestKey);
      // As stored, since the first request may have ended after this one's viewer was looked up.
      const isTheirs = await tx.courseMember.count({ where: { courseId: first.id, userId: owner.id } });
      if (!isTheirs || first.deletedAt) throw noSuchCourse();
      return first;
    });
  }

  /** The newest live course that the teacher owns, or else a new one. */
  ensure(owner: Person, title: string): Promise<Course> {
    const members = { some: { userId: owner.id, role: 'OWNER' } } as const;
    const where = { archivedAt: null, deletedAt: null, members };
    return this.findOrCreate(
      owner,
      async (tx) =>
        (await tx.course.findFirst({ where, orderBy: { id: 'desc' } })) ?? createCourse(tx, owner, title),
    );
  }

  async rename(owner: Person, id: string, typedTitle: string): Promise<Course> {
    const course = await changeRoster(this.platform.database, async (tx) => {
      const before = await requireCourse(tx, owner, id, 'own');
      const title = cleanLine(typedTitle, 'title');
      if (title !== before.title)
        await audit(tx, owner, [{ action: 'COURSE_RENAMED', courseTitle: title, previous: before.title }]);
      return tx.course.update({ where: { id }, data: { title } });
    });
    await this.tellMembers(id);
    return course;
  }

  /** Returns how many people it changed. */
  async setEnrolled(owner: Person, id: string, userIds: readonly string[], enrolled: boolean) {
    const changed = await changeRoster(this.platform.database, async (tx) => {
      const course = await requireCourse(tx, owner, id, 'own');
      const ids = idsOf(await taughtMembers(tx, owner, userIds));
      return (enrolled ? enrol : unenrol)(tx, owner, course, ids);
    });
    await this.parts.directory.changed(changed);
    return changed.length;
  }

  async setArchived(owner: Person, id: string, archived: boolean): Promise<Course> {
    const { database, clock } = this.platform;
    await requireCourse(database.prisma, owner, id, 'keep');
    // Before, so that a crash leaves nothing running in an archive; after, for what began meanwhile.
    if (archived) await this.endPlay(id);
    const course = await changeRoster(database, async (tx) => {
      const before = await requireCourse(tx, owner, id, 'keep');
      if (archived === (before.archivedAt !== null)) return before;
      const action = archived ? 'COURSE_ARCHIVED' : 'COURSE_RESTORED';
      await audit(tx, owner, [{ action, courseTitle: before.title }]);
      return tx.course.update({
        where: { id },
        data: { archivedAt: archived ? new Date(clock.now()) : null },
      });
    });
    await this.tellMembers(id);
    if (archived) await this.endPlay(id);
    return course;
  }

  /** Closes the course's lessons and calls off its other games. */
  async endPlay(courseId: string): Promise<void> {
    const { prisma } = this.platform.database;
    const { lessons, play } = this.parts;
    for (const { id } of await prisma.lesson.findMany({ where: { courseId, closedAt: null } })) {
      const room = await lessons.rooms.get(id);
      if (room) await lessons.lifecycle.close(room);
    }
    const running = await prisma.game.findMany({
      where: { courseId, status: 'RUNNING' },
      select: { id: true },
    });
    for (const games of chunksOf(running, CALLED_OFF_AT_ONCE))
      await Promise.all(games.map(({ id }) => order(play, id, { type: 'CALL_OFF' })));
  }

  private async findOrCreate(owner: Person, find: (tx: Transaction) => Promise<Course>): Promise<Course> {
    const course = await changeRoster(this.platform.database, find);
    await this.parts.directory.changed([owner.id]);
    return course;
  }

  private async tellMembers(courseId: string): Promise<void> {
    const members = await this.platform.database.prisma.courseMember.findMany({ where: { courseId } });
    await this.parts.directory.changed(members.map(({ userId }) => userId));
  }
}
