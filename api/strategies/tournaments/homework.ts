// What homework that is marked for entering does to its tournament, within its own transaction.
// Call `announceTournament` after the commit.
import { newId } from '../../platform/ids.ts';
import type { GameSetup } from '../../play/definition/definition.ts';
import type { Transaction } from '../../roster/transaction.ts';
import { noSuchTournament, tournamentClosed } from './access.ts';
import { lockTournament } from './store.ts';

export { announceTournament } from './store.ts';

interface Terms {
  readonly title: string;
  /** With none, the whole course. */
  readonly groupIds: readonly string[];
  readonly opensAt: Date;
  readonly closesAt: Date;
}

export function createTournament(
  tx: Transaction,
  given: Terms & { setup: GameSetup; courseId: string; teacherId: string },
): Promise<{ id: string }> {
  const { title, setup, courseId, teacherId, opensAt: openedAt, closesAt } = given;
  const { kind, houseRules } = setup;
  const terms = { title, groupIds: [...given.groupIds], openedAt, closesAt };
  return tx.tournament.create({
    data: { id: newId(), kind, houseRules, courseId, teacherId, homework: true, ...terms },
    select: { id: true },
  });
}

/** Once it has closed, its results stand, so its time cannot be moved. */
export async function editTournament(tx: Transaction, id: string, terms: Partial<Terms>): Promise<void> {
  const { title, groupIds, opensAt: openedAt, closesAt } = terms;
  const tournament = await lockTournament(tx, id);
  if (!tournament) throw noSuchTournament();
  if (tournament.closedAt && closesAt && closesAt.getTime() !== tournament.closesAt?.getTime())
    throw tournamentClosed();
  const data = { title, groupIds: groupIds && [...groupIds], openedAt, closesAt };
  await tx.tournament.update({ where: { id }, data });
}

export async function entrantIdsOf(reader: Transaction, tournamentId: string): Promise<Set<string>> {
  const entries = await reader.tournamentEntry.findMany({
    where: { tournamentId },
    select: { userId: true },
  });
  return new Set(entries.map(({ userId }) => userId));
}
