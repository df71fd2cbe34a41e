import type { Prisma } from '../../generated/prisma/client.ts';
import { newId } from '../../platform/ids.ts';
import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Throttle } from '../../platform/limits/throttle.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import type { Sessions } from '../../roster/sign-in/sessions.ts';
import type { Room } from '../room.ts';
import type { Change, Rooms } from '../rooms.ts';
import { codeKey } from './codes.ts';
import { enrol, lessonFull, MAX_PARTICIPANTS, type Newcomer } from './enrol.ts';
import { cleanGuestName } from './names.ts';
import { placeIn, taughtIds } from '../../roster/course-access.ts';

const PHONE_TEST_GAP_MS = 1000;

export interface Joined {
  readonly room: Room;
  readonly userId: string;
  /** For a guest who was created or let back in. */
  readonly token: string | null;
}

export interface Arrival {
  readonly viewer: Person | null;
  readonly name?: string | null;
  readonly address: string;
  readonly device: string | null;
}

/** The people who share one change, and what it came to for each. */
interface Crowd {
  readonly arrivals: Arrival[];
  readonly admitted: Promise<(Joined | Refusal)[]>;
}

export const wrongCode = (): Refusal =>
  new Refusal('NOT_FOUND', 'No open lesson has this code.', { reason: 'WRONG_CODE' });

const forbidden = (reason: string, message: string) => new Refusal('FORBIDDEN', message, { reason });

/** Its teachers, or someone who has joined. */
export function isInside(person: Person, room: Room): boolean {
  const { courseId, teacherId } = room.lesson;
  if (room.participant(person.id)) return true;
  return courseId
    ? taughtIds(person).includes(courseId)
    : person.id === teacherId && hasRole(person, 'TEACHER');
}

/** A course's lesson is not for the students of other courses. Those without a home are everyone's. */
export const isOfCourse = (person: Person, { lesson: { courseId } }: Room): boolean =>
  courseId === null || person.homeId === null || placeIn(person, courseId) !== undefined;

export function isInvited(person: Person, room: Room): boolean {
  const { groupIds } = room.lesson;
  return (
    hasRole(person, 'STUDENT') &&
    isOfCourse(person, room) &&
    (groupIds.length === 0 || groupIds.some((id) => person.groupIds.includes(id)))
  );
}

/** Whom the arrival adds to the lesson. A bad name is thrown, and so never gets as far as a crowd. */
function newcomerFor(room: Room, { viewer, name }: Arrival): Newcomer | Refusal {
  const { allowGuests, locked } = room.lesson;
  if (!room.isOpen) return wrongCode();
  if (viewer && room.participants.has(viewer.id))
    return forbidden('REMOVED_FROM_LESSON', 'The teacher has removed you from this lesson.');

  const student = viewer && hasRole(viewer, 'STUDENT') ? viewer : null;
  const invited = student && isInvited(student, room);
  const asGuest = name != null && allowGuests;
  if (!invited && !asGuest) {
    if (student) return forbidden('NOT_INVITED', 'This lesson is for other groups.');
    if (viewer) return forbidden('ONLY_STUDENTS_JOIN', 'Only a member of Students can join a lesson.');
    return new Refusal('UNAUTHENTICATED', 'This lesson takes no guests: sign in first.', {
      reason: 'NO_GUESTS',
    });
  }
  if (locked) return forbidden('LESSON_LOCKED', 'The teacher has locked this lesson.');
  return invited
    ? { id: student.id, kind: 'MEMBER', name: student.name }
    : { id: newId(), kind: 'GUEST', name: cleanGuestName(name ?? '') };
}

/** The way into a lesson. Those who arrive while one change is being stored share the next. */
export class Door {
  private readonly crowds = new Map<string, Crowd>();
  private readonly newGuests: Throttle;

  constructor(
    private readonly platform: Platform,
    private readonly rooms: Rooms,
    private readonly sessions: Sessions,
  ) {
    this.newGuests = platform.limits.throttle('newGuests');
  }

  /** The open lesson with this code. */
  async find(typed: string): Promise<Room | null> {
    const { prisma } = this.platform.database;
    const lesson = await prisma.lesson.findUnique({ where: { code: codeKey(typed) }, select: { id: true } });
    return lesson ? this.rooms.get(lesson.id) : null;
  }

  async join(room: Room, arrival: Arrival): Promise<Joined> {
    const { viewer } = arrival;
    if (viewer && isInside(viewer, room)) return { room, userId: viewer.id, token: null };
    // Refused from memory where that is possible, so that a refusal writes nothing.
    const newcomer = newcomerFor(room, arrival);
    if (newcomer instanceof Refusal) throw newcomer;
    if (newcomer.kind === 'GUEST') this.newGuests.take(arrival.address);

    const crowd = this.crowds.get(room.id) ?? this.gather(room.id);
    const index = crowd.arrivals.push(arrival) - 1;
    const outcome = (await crowd.admitted)[index];
    if (!outcome || outcome instanceof Refusal) throw outcome;
    return outcome;
  }

  /** Notes that a phone got through. */
  async testPhone(room: Room): Promise<void> {
    const now = this.platform.clock.now();
    if (now - (room.lesson.phoneTestedAt?.getTime() ?? 0) < PHONE_TEST_GAP_MS) return;
    await this.rooms.change(room.id, ({ tx }) =>
      tx.lesson.update({ where: { id: room.id }, data: { phoneTestedAt: new Date(now) } }),
    );
  }

  private gather(id: string): Crowd {
    const arrivals: Arrival[] = [];
    const shut = () => this.crowds.get(id)?.arrivals === arrivals && this.crowds.delete(id);
    const admitted = this.rooms
      .change(id, (change) => {
        shut();
        return this.admit(change, arrivals);
      })
      .finally(shut);
    this.crowds.set(id, { arrivals, admitted });
    return { arrivals, admitted };
  }

  private async admit(change: Change, arrivals: readonly Arrival[]): Promise<(Joined | Refusal)[]> {
    const { room, tx } = change;
    const newcomers = new Map<string, Newcomer>();
    const sessions: Prisma.SessionCreateManyInput[] = [];
    const outcomes = arrivals.map((arrival) => {
      const { viewer, device } = arrival;
      if (viewer && isInside(viewer, room)) return { room, userId: viewer.id, token: null };
      if (room.participants.size + newcomers.size >= MAX_PARTICIPANTS) return lessonFull();
      const newcomer = newcomerFor(room, arrival);
      if (newcomer instanceof Refusal) return newcomer;
      newcomers.set(newcomer.id, newcomer);
      const session = newcomer.kind === 'GUEST' ? this.sessions.draft(newcomer.id, device) : null;
      if (session) sessions.push(session.row);
      return { room, userId: newcomer.id, token: session?.token ?? null };
    });
    await enrol(change, [...newcomers.values()]);
    await tx.session.createMany({ data: sessions });
    return outcomes;
  }
}
