import type { Prisma } from '../../generated/prisma/client.ts';
import { noSuchLesson } from '../../lessons/access.ts';
import { courseLessonsTopic } from '../../lessons/lifecycle.ts';
import type { Room } from '../../lessons/room.ts';
import { LESSONS_DELETED } from '../../lessons/rooms.ts';
import { notifyOnCommit } from '../../platform/database/notify.ts';
import type { Platform } from '../../platform/platform.ts';
import { addTombstones, GAMES_DELETED, RESULTS_DELETED } from '../../play/log/tombstones.ts';
import { audit } from '../../roster/audit.ts';
import { requireCourse } from '../../roster/course-access.ts';
import { PEOPLE_CHANGED } from '../../roster/people/directory.ts';
import { idsOf } from '../../roster/people/members.ts';
import type { Person } from '../../roster/people/person.ts';
import { changeRoster, type Transaction } from '../../roster/transaction.ts';
import type { Sweeper } from './sweeper.ts';

/** What every process has to forget, and whose pages have to be told. */
interface Hidden {
  readonly lessonIds: string[];
  readonly tombstoneIds: string[];
  readonly peopleIds: string[];
}

const userIdsOf = (rows: readonly { userId: string }[]) => rows.map(({ userId }) => userId);

/** Returns whose they were. */
async function endSessions(tx: Transaction, where: Prisma.SessionWhereInput): Promise<string[]> {
  const sessions = await tx.session.findMany({ where, select: { userId: true } });
  await tx.session.deleteMany({ where });
  return userIdsOf(sessions);
}

/** Closes the lessons and frees their codes too, so that whatever looks for open ones passes them by. */
async function hideLessons(tx: Transaction, where: Prisma.LessonWhereInput, now: Date): Promise<Hidden> {
  const lessons = await tx.lesson.updateManyAndReturn({
    where: { ...where, deletedAt: null },
    data: { deletedAt: now, closedAt: now, code: null },
    select: { id: true, teacherId: true },
  });
  const lessonIds = idsOf(lessons);
  const rounds = await tx.round.findMany({ where: { lessonId: { in: lessonIds } }, select: { id: true } });
  const people = await tx.participant.groupBy({ by: ['userId'], where: { lessonId: { in: lessonIds } } });
  const signedOutIds = await endSessions(tx, { scoreboardLessonId: { in: lessonIds } });
  return {
    lessonIds,
    tombstoneIds: idsOf(rounds),
    peopleIds: [...userIdsOf(people), ...signedOutIds, ...lessons.map(({ teacherId }) => teacherId)],
  };
}

function noticesOf(hidden: Hidden, courseId: string | null): [topic: string, keys: string[]][] {
  const people = [...new Set(hidden.peopleIds)];
  const notices: [string, string[]][] = [
    [LESSONS_DELETED, hidden.lessonIds],
    [GAMES_DELETED, hidden.tombstoneIds],
    [RESULTS_DELETED, people],
    [PEOPLE_CHANGED, people],
  ];
  return courseId === null ? notices : [...notices, [courseLessonsTopic(courseId), []]];
}

/** Deleting lessons and courses. One short transaction hides all that goes, and the sweeper then removes it. */
export class Deletions {
  constructor(
    private readonly platform: Platform,
    private readonly sweeper: Sweeper,
  ) {}

  /** The caller has checked that the actor runs the lesson. In a course, it also takes an owner. */
  async deleteLesson(actor: Person, { lesson: { id, courseId, title } }: Room): Promise<void> {
    await this.delete(courseId, async (tx, now) => {
      const course = courseId === null ? null : await requireCourse(tx, actor, courseId, 'own');
      // With its course, in case an admin has just moved it into one.
      const hidden = await hideLessons(tx, { id, courseId }, now);
      if (hidden.lessonIds.length === 0) throw noSuchLesson();
      await audit(tx, actor, [{ action: 'LESSON_DELETED', lessonTitle: title, courseTitle: course?.title }]);
      return hidden;
    });
  }

  async deleteCourse(actor: Person, courseId: string): Promise<void> {
    await this.delete(courseId, async (tx, now) => {
      const { title } = await requireCourse(tx, actor, courseId, 'keep');
      // First, since opening a lesson holds this row: one that gets in is then found below.
      await tx.course.update({ where: { id: courseId }, data: { deletedAt: now, deletedById: actor.id } });
      const { lessonIds, tombstoneIds, peopleIds } = await hideLessons(tx, { courseId }, now);
      const members = await tx.courseMember.findMany({ where: { courseId }, select: { userId: true } });
      const signedOutIds = await endSessions(tx, { courseId });
      await tx.group.deleteMany({ where: { courseId } });
      await audit(tx, actor, [{ action: 'COURSE_DELETED', courseTitle: title }]);
      return {
        lessonIds,
        tombstoneIds: [courseId, ...tombstoneIds],
        peopleIds: [...peopleIds, ...userIdsOf(members), ...signedOutIds],
      };
    });
  }

  private async delete(courseId: string | null, hide: (tx: Transaction, now: Date) => Promise<Hidden>) {
    const { database, clock } = this.platform;
    const { bus } = database;
    const notices = await changeRoster(database, async (tx) => {
      const hidden = await hide(tx, new Date(clock.now()));
      await addTombstones(tx, hidden.tombstoneIds);
      const all = noticesOf(hidden, courseId);
      for (const [topic, keys] of all) await notifyOnCommit(tx, bus, topic, keys);
      return all;
    });
    await Promise.all(notices.flatMap(([topic, keys]) => bus.emit(topic, keys)));
    await this.sweeper.sweep();
  }
}
