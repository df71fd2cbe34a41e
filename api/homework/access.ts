import { Refusal } from '../platform/refusal.ts';
import { placeIn, requireCourse, teaches } from '../roster/course-access.ts';
import type { Person } from '../roster/people/person.ts';
import type { Transaction } from '../roster/transaction.ts';
import { type Assignment, isForSections, WITH_COURSE } from './assignment.ts';

/** The one answer for homework that does not exist and for homework that is hidden. */
export const noSuchAssignment = (): Refusal =>
  new Refusal('NOT_FOUND', 'There is no such homework.', { reason: 'NO_SUCH_ASSIGNMENT' });

/** Whoever has begun it keeps it after a move to another section, so that no work is lost. */
export async function isSetTo(reader: Transaction, assignment: Assignment, person: Person): Promise<boolean> {
  if (!assignment.dueAt || placeIn(person, assignment.courseId)?.role !== 'STUDENT') return false;
  if (isForSections(assignment, person.groupIds)) return true;
  const { id: assignmentId, tournamentId } = assignment;
  return (
    (await reader.game.count({ where: { assignmentId, supervisorId: person.id } })) > 0 ||
    (await reader.adjustment.count({ where: { assignmentId, userId: person.id } })) > 0 ||
    (tournamentId !== null &&
      (await reader.tournamentEntry.count({ where: { tournamentId, userId: person.id } })) > 0)
  );
}

/** Null unless the viewer teaches its course, or it is set to them. */
export async function findAssignment(
  reader: Transaction,
  viewer: Person,
  id: string,
): Promise<Assignment | null> {
  const assignment = await reader.assignment.findFirst({
    where: { id, course: { deletedAt: null } },
    include: WITH_COURSE,
  });
  if (!assignment) return null;
  return teaches(viewer, assignment.courseId) || (await isSetTo(reader, assignment, viewer))
    ? assignment
    : null;
}

export async function requireAssignment(
  reader: Transaction,
  viewer: Person,
  id: string,
  need: 'run' | 'own',
): Promise<Assignment> {
  const assignment = await findAssignment(reader, viewer, id);
  if (!assignment) throw noSuchAssignment();
  await requireCourse(reader, viewer, assignment.courseId, need);
  return assignment;
}

/** Whether any student has started a game of it, or entered its tournament. */
export async function isBegun(
  reader: Transaction,
  { id: assignmentId, tournamentId }: Assignment,
): Promise<boolean> {
  const first = tournamentId
    ? reader.tournamentEntry.findFirst({ where: { tournamentId }, select: { userId: true } })
    : reader.game.findFirst({ where: { assignmentId }, select: { id: true } });
  return (await first) !== null;
}
