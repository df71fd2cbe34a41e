import { Refusal } from '../platform/refusal.ts';
import { checkRange } from '../play/definition/house-rules.ts';
import { hasRole, type Person } from '../roster/people/person.ts';
import type { Participant, Room } from './room.ts';
import { isWithinReach, teaches } from '../roster/course-access.ts';

/** In a course, all its staff. Outside any, whoever opened it. */
export const runs = (person: Person, { lesson }: Room): boolean =>
  teaches(person, lesson.courseId) &&
  (lesson.courseId !== null || lesson.teacherId === person.id || hasRole(person, 'ADMIN'));

export const maySeeLesson = (person: Person, room: Room): boolean =>
  runs(person, room) ||
  (room.participant(person.id) !== undefined && isWithinReach(person, room.lesson.courseId));

/** The one answer for a lesson that does not exist and for one that is hidden. */
export const noSuchLesson = (): Refusal =>
  new Refusal('NOT_FOUND', 'There is no such lesson.', { reason: 'NO_SUCH_LESSON' });

/** Throws NOT_FOUND or FORBIDDEN unless the person runs the lesson. */
export function requireRuns(person: Person, room: Room | null): Room {
  if (!room || !maySeeLesson(person, room)) throw noSuchLesson();
  if (runs(person, room)) return room;
  throw new Refusal('FORBIDDEN', "Only the lesson's teacher, or an admin, may do that.", {
    reason: 'NOT_THE_TEACHER',
  });
}

export function requireOpen(room: Room): void {
  if (!room.isOpen) throw new Refusal('CONFLICT', 'The lesson is closed.', { reason: 'LESSON_CLOSED' });
}

/** Also finds someone who was removed. */
export function requireParticipant(room: Room, userId: string): Participant {
  const participant = room.participants.get(userId);
  if (participant) return participant;
  throw new Refusal('NOT_FOUND', 'That person has not joined this lesson.', {
    reason: 'NO_SUCH_PARTICIPANT',
  });
}

/** `field` is the input's name in the API. */
export function inRange(field: string, value: number, { min, max }: { min: number; max: number }): number {
  checkRange(field, value, { min, max, step: 1 });
  return value;
}
