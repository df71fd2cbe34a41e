// Homework that is marked for entering keeps a tournament in step with its own terms.
import type { Assignment } from '../../generated/prisma/client.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Registry } from '../../play/definition/definition.ts';
import type { Transaction } from '../../roster/transaction.ts';
import { writtenOf } from '../../strategies/lines.ts';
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
