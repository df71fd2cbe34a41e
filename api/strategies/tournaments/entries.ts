import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { chunksOf } from '../../platform/structures/collections.ts';
import { KeyedMutex } from '../../platform/structures/keyed-mutex.ts';
import type { Registry } from '../../play/definition/definition.ts';
import type { Lines } from '../../play/definition/lines.ts';
import { courseArchived, placeIn } from '../../roster/course-access.ts';
import type { Person } from '../../roster/people/person.ts';
import type { Forget } from '../../roster/people/removals.ts';
import type { Transaction } from '../../roster/transaction.ts';
import { maxEntriesOf, readLines } from '../lines.ts';
import { isInvited, noSuchTournament, tournamentClosed } from './access.ts';
import { enterLate } from './homework.ts';
import { simulatedStrategy } from './simulated.ts';
import { countedIn, gameOf, lockTournament, type Tournament, TOURNAMENTS_ENTERED } from './store.ts';

const SIMULATED_A_STEP = 100;

/** Until a tournament closes, an erased person's entry goes with them. Afterwards it stays in others' scores, unnamed. */
export const forgetEntrant =
  ({ database }: Platform): Forget =>
  async (tx, people) => {
    const where = { userId: { in: people.map(({ id }) => id) }, tournament: { closedAt: null } };
    const entered = await tx.tournamentEntry.groupBy({ by: ['tournamentId'], where });
    const ids = entered.map(({ tournamentId }) => tournamentId).toSorted();
    for (const id of ids) await lockTournament(tx, id);
    await tx.tournamentEntry.deleteMany({ where });
    return () => database.bus.publish(TOURNAMENTS_ENTERED, ids);
  };

/** Entering tournaments. */
export class Entries {
  /** Waiting here rather than at the row's lock keeps the connections free for moves. */
  private readonly mutex = new KeyedMutex();

  constructor(
    private readonly platform: Platform,
    private readonly registry: Registry,
  ) {}

  /** Whether entries are taken now. Its time or its lesson may have ended a moment before it is closed. */
  takesEntries({ closedAt, closesAt, room }: Tournament): boolean {
    return (
      !closedAt && room?.isOpen !== false && (closesAt?.getTime() ?? Infinity) > this.platform.clock.now()
    );
  }

  mayEnter(person: Person, tournament: Tournament): boolean {
    const archived = placeIn(person, tournament.courseId)?.archived;
    return isInvited(person, tournament) && !archived && this.takesEntries(tournament);
  }

  count(tournament: Tournament): Promise<number> {
    return this.platform.database.prisma.tournamentEntry.count({ where: countedIn(tournament) });
  }

  countCarriedOver(tournament: Tournament): Promise<number> {
    const where = { ...countedIn(tournament), carriedOver: true };
    return this.platform.database.prisma.tournamentEntry.count({ where });
  }

  of(tournamentId: string, userId: string) {
    const where = { tournamentId_userId: { tournamentId, userId } };
    return this.platform.database.prisma.tournamentEntry.findUnique({ where });
  }

  /** Replaces any entry that the person has. */
  async enter(person: Person, tournament: Tournament, given: Parameters<typeof readLines>[2]): Promise<void> {
    if (!isInvited(person, tournament)) {
      throw new Refusal('FORBIDDEN', 'Only the students whom the tournament is for may enter it.', {
        reason: 'NOT_AN_ENTRANT',
      });
    }
    const lines = readLines(this.registry, gameOf(tournament), given);
    if (placeIn(person, tournament.courseId)?.archived) throw courseArchived();
    const key = { tournamentId: tournament.id, userId: person.id };
    if (tournament.homework && tournament.closedAt) return enterLate(this.platform, key, lines);
    await this.whileOpen(tournament, async (tx, enteredAt) => {
      const data = { lines, enteredAt, carriedOver: false };
      if ((await tx.tournamentEntry.updateMany({ where: key, data })).count > 0) return;
      if ((await this.placesLeft(tx, tournament)) <= 0) throw this.full(tournament);
      await tx.tournamentEntry.create({ data: { ...key, ...data } });
    });
  }

  /** Enters for a rehearsal's simulated students, and revises what they had in the run before. */
  async enterSimulated(tournament: Tournament): Promise<void> {
    const { id: tournamentId, room, run } = tournament;
    const simulated = room?.present.filter(({ kind }) => kind === 'SIMULATED') ?? [];
    for (const chunk of chunksOf(simulated, SIMULATED_A_STEP)) {
      await this.whileOpen(tournament, async (tx, enteredAt) => {
        const ids = chunk.map(({ userId }) => userId);
        await tx.tournamentEntry.deleteMany({
          where: { tournamentId, userId: { in: ids }, carriedOver: true },
        });
        const missing = await tx.user.findMany({
          where: { id: { in: ids }, tournamentEntries: { none: { tournamentId } } },
          select: { id: true },
        });
        // One place is kept for the teacher's test student.
        const places = Math.max(0, (await this.placesLeft(tx, tournament)) - 1);
        const data = missing.slice(0, places).map(({ id: userId }) => {
          const lines: Lines = simulatedStrategy(this.registry, gameOf(tournament), userId, run);
          return { tournamentId, userId, lines, enteredAt };
        });
        await tx.tournamentEntry.createMany({ data });
      });
    }
  }

  private async placesLeft(tx: Transaction, tournament: Tournament): Promise<number> {
    const most = maxEntriesOf(this.registry, gameOf(tournament));
    const stored = await tx.tournamentEntry.count({ where: { tournamentId: tournament.id } });
    if (stored < most) return most - stored;
    // Those who were removed keep their entries for when they are let back in, but not at another's cost.
    const where = { tournamentId: tournament.id, NOT: countedIn(tournament) };
    return most - stored + (await tx.tournamentEntry.deleteMany({ where })).count;
  }

  private full(tournament: Tournament): Refusal {
    const max = maxEntriesOf(this.registry, gameOf(tournament));
    return new Refusal('CONFLICT', `A tournament of this game and rules takes ${max} entries at most.`, {
      reason: 'TOURNAMENT_FULL',
      max,
    });
  }

  private async whileOpen(tournament: Tournament, write: (tx: Transaction, now: Date) => Promise<void>) {
    const { database, clock } = this.platform;
    const { id, room } = tournament;
    await this.mutex.run(id, () =>
      database.prisma.$transaction(async (tx) => {
        const locked = await lockTournament(tx, id);
        if (!locked) throw noSuchTournament();
        if (!this.takesEntries({ ...locked, room })) throw tournamentClosed();
        await write(tx, new Date(clock.now()));
      }),
    );
    await database.bus.publish(TOURNAMENTS_ENTERED, [id]);
  }
}
