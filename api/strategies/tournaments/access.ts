import { maySeeLesson, runs } from '../../lessons/access.ts';
import { Refusal } from '../../platform/refusal.ts';
import { placeIn, teaches } from '../../roster/course-access.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import type { Transaction } from '../../roster/transaction.ts';
import type { Tournament } from './store.ts';

/** As for a lesson: in a course, all its staff; outside any, whoever opened it. */
export function runsTournament(person: Person, { room, courseId, teacherId }: Tournament): boolean {
  if (room) return runs(person, room);
  return (
    teaches(person, courseId) && (courseId !== null || teacherId === person.id || hasRole(person, 'ADMIN'))
  );
}

/** Whether it is meant for them. Outside any lesson and course, it is for any student who has its id. */
export function isInvited(person: Person, { room, courseId, groupIds }: Tournament): boolean {
  if (person.onlyCourseId) return false;
  if (room) return room.participant(person.id) !== undefined;
  if (courseId === null) return hasRole(person, 'STUDENT');
  return (
    placeIn(person, courseId)?.role === 'STUDENT' &&
    (groupIds.length === 0 || groupIds.some((id) => person.groupIds.includes(id)))
  );
}

export async function maySee(
  reader: Transaction,
  person: Person,
  tournament: Tournament,
  now: number,
): Promise<boolean> {
  const { id, room, courseId, openedAt } = tournament;
  if (room) return maySeeLesson(person, room);
  const isOfCourse = courseId !== null && placeIn(person, courseId) !== undefined;
  if (runsTournament(person, tournament)) {
    // An admin reaches every course, so their own list does not tell that one was deleted.
    return (
      courseId === null ||
      isOfCourse ||
      (await reader.course.count({ where: { id: courseId, deletedAt: null } })) > 0
    );
  }
  if (isInvited(person, tournament)) return !tournament.homework || openedAt.getTime() <= now;
  // Someone who has changed sections keeps their result.
  return (
    isOfCourse && (await reader.tournamentEntry.count({ where: { tournamentId: id, userId: person.id } })) > 0
  );
}

/** The one answer for a tournament that does not exist and for one that is hidden. */
export const noSuchTournament = (): Refusal =>
  new Refusal('NOT_FOUND', 'There is no such tournament.', { reason: 'NO_SUCH_TOURNAMENT' });

export const tournamentClosed = (): Refusal =>
  new Refusal('CONFLICT', 'The tournament has closed.', { reason: 'TOURNAMENT_CLOSED' });

export const notScored = (): Refusal =>
  new Refusal('CONFLICT', 'The tournament has no results yet.', { reason: 'TOURNAMENT_NOT_SCORED' });

export function requireRunsTournament(person: Person, tournament: Tournament): void {
  if (runsTournament(person, tournament)) return;
  throw new Refusal('FORBIDDEN', "Only the tournament's teachers may do that.", {
    reason: 'NOT_TOURNAMENT_STAFF',
  });
}
