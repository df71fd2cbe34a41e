import type { Prisma } from '../generated/prisma/client.ts';
import { cleanAddress } from '../platform/host/addresses.ts';
import { isUniqueViolation } from '../platform/database/database.ts';
import { newId } from '../platform/ids.ts';
import type { Platform } from '../platform/platform.ts';
import { cleanLine } from '../platform/text.ts';
import { visibleGroups } from '../roster/groups/groups.ts';
import { courseIdFor, holdCourse, managesRoster, taughtIds, teaches } from '../roster/course-access.ts';
import type { Person } from '../roster/people/person.ts';
import { noSuchLesson, requireOpen } from './access.ts';
import { enrolledIdsOf, invitedIdsOf } from './attendance.ts';
import { CODE_LENGTH, newCode } from './joining/codes.ts';
import type { Room } from './room.ts';
import type { Change, Rooms } from './rooms.ts';
import type { Conductor } from './rounds/conductor.ts';
import type { RoundSetup } from './rounds/setup.ts';

/** A lesson that was left open stops being the one to land in after this long without a change. */
const CURRENT_FOR_MS = 3 * 3_600_000;

export interface NewLesson {
  readonly title: string;
  readonly allowGuests?: boolean | null;
  readonly groupIds?: readonly string[] | null;
  readonly courseId?: string | null;
}

export interface LessonFilter {
  readonly open?: boolean | null;
  readonly courseId?: string | null;
  readonly after?: string | null;
}

/** A lesson of the course was opened, edited or closed. */
export const courseLessonsTopic = (courseId: string): string => `lessons-of:${courseId}`;

export interface LessonEdit {
  readonly title?: string | null;
  readonly allowGuests?: boolean | null;
  readonly locked?: boolean | null;
  readonly nextRound?: RoundSetup;
  /** Null forgets the chosen address. */
  readonly address?: string | null;
}

const lessonsOf = (person: Person): Prisma.LessonWhereInput => ({
  OR: [
    ...(managesRoster(person)
      ? [{ teacherId: person.id, OR: [{ courseId: null }, { courseId: { in: taughtIds(person) } }] }]
      : []),
    { participants: { some: { userId: person.id, removedAt: null } } },
  ],
});

/** Stores the closing. The conductor then calls off the games. */
export async function closeIn({ room, tx, now }: Change): Promise<void> {
  if (!room.isOpen) return;
  const expected = { invitedIds: await invitedIdsOf(tx, room), enrolledIds: await enrolledIdsOf(tx, room) };
  await tx.lesson.update({ where: { id: room.id }, data: { closedAt: now, code: null, ...expected } });
  await tx.round.updateMany({
    where: { lessonId: room.id, endedAt: null },
    data: { endedAt: now, paused: false, cutShort: true },
  });
}

/** Opening, finding, changing and closing lessons. */
export class Lifecycle {
  constructor(
    private readonly platform: Platform,
    private readonly rooms: Rooms,
    private readonly conductor: Conductor,
  ) {}

  async open(teacher: Person, input: NewLesson): Promise<Room> {
    const { database, clock } = this.platform;
    const groupIds = [...new Set(input.groupIds)];
    const courseId = courseIdFor(input.courseId, await visibleGroups(database.prisma, teacher, groupIds));
    const now = new Date(clock.now());
    const lesson = {
      id: newId(),
      title: cleanLine(input.title, 'title'),
      teacherId: teacher.id,
      courseId,
      groupIds,
      invitedIds: [],
      allowGuests: input.allowGuests ?? false,
      openedAt: now,
      changedAt: now,
    };
    try {
      await database.prisma.$transaction(async (tx) => {
        await holdCourse(tx, teacher, courseId);
        await tx.lesson.create({ data: { ...lesson, code: newCode(CODE_LENGTH) } });
      });
    } catch (error) {
      if (isUniqueViolation(error)) return this.open(teacher, input);
      throw error;
    }
    const room = await this.rooms.get(lesson.id);
    if (!room) throw noSuchLesson();
    await this.tellCourse(room);
    return room;
  }

  /** Those that the person opened or joined, or all of a course that they teach. Newest first, from before `after`. */
  list(person: Person, filter: LessonFilter, take: number) {
    const { open, courseId, after } = filter;
    return this.find(take, [
      courseId != null && teaches(person, courseId) ? {} : lessonsOf(person),
      courseId == null ? {} : { courseId },
      after == null ? {} : { id: { lt: after } },
      open == null ? {} : { closedAt: open ? null : { not: null } },
    ]);
  }

  /** The lesson that the person is in the middle of. */
  async current(person: Person): Promise<Room | null> {
    const lately = new Date(this.platform.clock.now() - CURRENT_FOR_MS);
    const [room] = await this.find(1, [lessonsOf(person), { closedAt: null, changedAt: { gt: lately } }]);
    return room ?? null;
  }

  async edit(
    { id, lesson }: Room,
    { title, allowGuests, locked, nextRound, address }: LessonEdit,
  ): Promise<void> {
    const data = {
      title: title == null ? undefined : cleanLine(title, 'title'),
      allowGuests: allowGuests ?? undefined,
      locked: locked ?? undefined,
      nextRound,
      address: address == null ? address : cleanAddress(address),
    };
    await this.rooms.change(id, ({ room, tx }) => {
      if (allowGuests != null || locked != null) requireOpen(room);
      return tx.lesson.update({ where: { id }, data });
    });
    if (title != null || locked != null) await this.tellCourse({ lesson });
  }

  /** Ends the round that is under way, and frees the code. Repeating it does no harm. */
  async close({ id, lesson }: Room): Promise<void> {
    await this.rooms.change(id, closeIn);
    await this.conductor.settle(id);
    await this.tellCourse({ lesson });
  }

  async tellCourse({ lesson: { courseId } }: Pick<Room, 'lesson'>): Promise<void> {
    if (courseId !== null) await this.platform.database.bus.publish(courseLessonsTopic(courseId));
  }

  private async find(take: number, conditions: Prisma.LessonWhereInput[]): Promise<Room[]> {
    const lessons = await this.platform.database.prisma.lesson.findMany({
      where: { AND: conditions, deletedAt: null },
      orderBy: { id: 'desc' },
      take,
      select: { id: true },
    });
    const rooms = await Promise.all(lessons.map(async ({ id }) => this.rooms.get(id)));
    return rooms.filter((room) => room !== null);
  }
}
