import type { Prisma } from '../../generated/prisma/client.ts';
import type { Room } from '../../lessons/room.ts';
import type { Bus } from '../../platform/bus.ts';
import type { Database } from '../../platform/database/database.ts';
import { notifyOnCommit } from '../../platform/database/notify.ts';
import type { GameSetup } from '../../play/definition/definition.ts';
import type { AnyHouseRules } from '../../play/definition/house-rules.ts';
import type { Lines } from '../../play/definition/lines.ts';
import type { Transaction } from '../../roster/transaction.ts';
import type { Summary } from './scoring/tally.ts';

/** Keys are the ids of tournaments that were opened, edited, closed, scored or deleted. */
export const TOURNAMENTS_CHANGED = 'tournaments';

/** Keys are the ids of tournaments that someone has entered. */
export const TOURNAMENTS_ENTERED = 'tournaments-entered';

/** In this process: the tournament has changed, or its scoring has advanced. */
export const tournamentTopic = (id: string): string => `tournament:${id}`;

/** In this process: someone has entered it. */
export const entriesTopic = (id: string): string => `tournament-entries:${id}`;

export const WITH_NEXT = { next: { select: { id: true } } } as const;

export type TournamentRow = Prisma.TournamentGetPayload<{ include: typeof WITH_NEXT }>;

/** A tournament, with its lesson if it is in one. */
export interface Tournament extends TournamentRow {
  readonly room: Room | null;
}

export const courseIdOf = ({ room, courseId }: Tournament): string | null =>
  room ? room.lesson.courseId : courseId;

export const gameOf = ({ kind, houseRules }: Pick<TournamentRow, 'kind' | 'houseRules'>): GameSetup => ({
  kind,
  houseRules: houseRules as AnyHouseRules,
});

export const linesOf = (entry: { lines: unknown } | null): Lines => (entry?.lines ?? []) as Lines;

export const summaryOf = ({ summary }: TournamentRow): Summary | null => summary as Summary | null;

/** Call it after the commit. */
export const announceTournament = (bus: Bus, ...ids: string[]): Promise<void> =>
  bus.publish(TOURNAMENTS_CHANGED, ids);

/** A transaction whose notice is committed with it, so that other processes hear of it even if this one dies. */
export async function changeTournaments<Result>(
  { prisma, bus }: Database,
  ids: string[],
  change: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  const result = await prisma.$transaction(async (tx) => {
    const made = await change(tx);
    await notifyOnCommit(tx, bus, TOURNAMENTS_CHANGED, ids);
    return made;
  });
  await Promise.all(bus.emit(TOURNAMENTS_CHANGED, ids));
  return result;
}

/** Locks the tournament until the commit. Null if it is gone. */
export async function lockTournament(tx: Transaction, id: string): Promise<TournamentRow | null> {
  await tx.$executeRaw`SELECT FROM "Tournament" WHERE id = ${id} FOR NO KEY UPDATE`;
  return tx.tournament.findUnique({ where: { id }, include: WITH_NEXT });
}

/** The people whose entries count if the tournament closes now. */
export function stillIn({ lessonId, courseId }: TournamentRow): Prisma.UserWhereInput {
  if (lessonId !== null)
    return { deactivatedAt: null, participations: { some: { lessonId, removedAt: null } } };
  return { deactivatedAt: null, ...(courseId === null ? {} : { courses: { some: { courseId } } }) };
}

export const countedIn = (tournament: TournamentRow): Prisma.TournamentEntryWhereInput => ({
  tournamentId: tournament.id,
  ...(tournament.closedAt ? { leftOut: false } : { user: stillIn(tournament) }),
});
