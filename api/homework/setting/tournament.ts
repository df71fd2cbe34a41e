// Homework that is marked for entering keeps a tournament in step with its own terms.
import type { Assignment } from '../../generated/prisma/client.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Registry } from '../../play/definition/definition.ts';
import type { Transaction } from '../../roster/transaction.ts';
import { enrolledIn } from '../../roster/permissions.ts';
import { maxEntriesOf, writtenOf } from '../../strategies/lines.ts';
import { createTournament, editTournament } from '../../strategies/tournaments/homework.ts';
import { assignmentSetupOf } from '../assignment.ts';

/** Call it after each change, in the same transaction. A draft gets its tournament with its dates. */
export async function matchTournament(
  tx: Transaction,
  registry: Registry,
  assignment: Assignment,
): Promise<void> {
  const { id, marking, title, courseId, teacherId, sectionIds, opensAt, dueAt, tournamentId } = assignment;
  if (marking !== 'ENTRY') return;
  const setup = assignmentSetupOf(registry, assignment);
  // Refuses rules for which no strategy can be written.
  writtenOf(registry, setup);
  if (!opensAt || !dueAt) return;

  const terms = { title, groupIds: sectionIds, opensAt, closesAt: dueAt };
  if (tournamentId) return editTournament(tx, tournamentId, terms);
  const tournament = await createTournament(tx, { ...terms, setup, courseId, teacherId });
  await tx.assignment.update({ where: { id }, data: { tournamentId: tournament.id } });
}

/** Whoever found the tournament full would be marked 0. */
export async function requirePlaces(
  tx: Transaction,
  registry: Registry,
  assignment: Assignment,
): Promise<void> {
  const { marking, courseId, sectionIds } = assignment;
  if (marking !== 'ENTRY') return;
  const max = maxEntriesOf(registry, assignmentSetupOf(registry, assignment));
  const inSections = sectionIds.length > 0 ? { memberships: { some: { groupId: { in: sectionIds } } } } : {};
  const count = await tx.user.count({
    where: { AND: [enrolledIn(courseId), inSections], deactivatedAt: null, staged: null },
  });
  if (count <= max) return;
  throw new Refusal(
    'BAD_INPUT',
    `It would be set to ${count} students, and this tournament takes ${max} entries. Set one for each section.`,
    { reason: 'HOMEWORK_TOO_MANY_ENTRANTS', count, max },
  );
}

export function requireSameKind(before: Assignment, marking: Assignment['marking']): void {
  if ((marking === 'ENTRY') === (before.marking === 'ENTRY')) return;
  throw new Refusal(
    'BAD_INPUT',
    'Games cannot become a tournament, nor a tournament games. Set new homework.',
    {
      reason: 'HOMEWORK_KIND',
    },
  );
}
