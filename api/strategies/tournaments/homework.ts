// What homework that is marked for entering does to its tournament.
// What takes a transaction needs `announceTournament` after the commit.
import { newId } from '../../platform/ids.ts';
import type { Platform } from '../../platform/platform.ts';
import type { GameSetup } from '../../play/definition/definition.ts';
import type { Lines } from '../../play/definition/lines.ts';
import type { Transaction } from '../../roster/transaction.ts';
import { noSuchTournament, tournamentClosed } from './access.ts';
import { lockTournament, TOURNAMENTS_ENTERED } from './store.ts';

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

/** After the close, from a student whose time was extended. It earns their mark, and the results stand without it. */
export async function enterLate(
  { database, clock }: Platform,
  key: { tournamentId: string; userId: string },
  lines: Lines,
): Promise<void> {
  const { tournamentId, userId } = key;
  await database.prisma.$transaction(async (tx) => {
    const tournament = await lockTournament(tx, tournamentId);
    if (!tournament) throw noSuchTournament();
    const enteredAt = new Date(clock.now());
    const dueAt = { gt: new Date(Math.max(clock.now(), tournament.closesAt?.getTime() ?? 0)) };
    const isExtended = await tx.adjustment.count({ where: { userId, dueAt, assignment: { tournamentId } } });
    if (!isExtended || (await tx.tournamentEntry.count({ where: { ...key, leftOut: false } })))
      throw tournamentClosed();
    await tx.tournamentEntry.upsert({
      where: { tournamentId_userId: key },
      create: { ...key, lines, enteredAt, leftOut: true },
      update: { lines, enteredAt },
    });
  });
  await database.bus.publish(TOURNAMENTS_ENTERED, [tournamentId]);
}

export async function entrantIdsOf(reader: Transaction, tournamentId: string): Promise<Set<string>> {
  const entries = await reader.tournamentEntry.findMany({
    where: { tournamentId },
    select: { userId: true },
  });
  return new Set(entries.map(({ userId }) => userId));
}
