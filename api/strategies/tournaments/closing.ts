import { lessonTopic } from '../../lessons/rooms.ts';
import { RESYNC } from '../../platform/bus.ts';
import type { Cancel } from '../../platform/clock.ts';
import { refusalIn } from '../../platform/database/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { Schedule } from '../../platform/schedule.ts';
import { KeyedMutex } from '../../platform/structures/keyed-mutex.ts';
import type { Entries } from './entries.ts';
import type { Finder } from './finder.ts';
import { type Scorer, TOURNAMENT_PROGRESS } from './scoring/scorer.ts';
import { changeTournaments, lockTournament, stillIn, type Tournament, TOURNAMENTS_CHANGED } from './store.ts';

/** Scoring is left to the process that closed the tournament, until that has been silent for this long. */
export const TAKE_OVER_MS = 10_000;
const RETRY_MS = 2000;
/** A timer cannot span a term, and the clock may be set meanwhile. */
const LONGEST_WAIT_MS = 3_600_000;

/**
 * Closes tournaments, also when their time or their lesson ends, and sees that closed ones are scored. It acts on
 * stored facts only, so start-up finishes what a crash cut short.
 */
export class Closing {
  private readonly schedule: Schedule;
  private readonly mutex = new KeyedMutex();
  /** By tournament: the listener to the lesson of one that is open. */
  private readonly watched = new Map<string, Cancel>();
  private readonly listening: Cancel[];
  private stopped = false;

  constructor(
    private readonly platform: Platform,
    private readonly parts: { finder: Finder; entries: Entries; scorer: Scorer },
  ) {
    const { bus } = platform.database;
    this.schedule = new Schedule(platform.clock, platform.log);
    this.listening = [
      // Not awaited: closing announces itself, and must not wait for its own turn.
      bus.on(TOURNAMENTS_CHANGED, (ids) => ids.forEach((id) => this.wake(id))),
      bus.on(RESYNC, () => this.resume()),
      bus.on(TOURNAMENT_PROGRESS, (keys) =>
        keys.forEach((key) => this.scoreIn(TAKE_OVER_MS, key.split(':')[0] ?? '')),
      ),
    ];
  }

  /** For start-up, and for when changes may have been missed. */
  async resume(): Promise<void> {
    const unfinished = await this.platform.database.prisma.tournament.findMany({
      where: {
        scoredAt: null,
        OR: [{ closedAt: { not: null } }, { closesAt: { not: null } }, { lessonId: { not: null } }],
      },
      select: { id: true, closedAt: true },
    });
    for (const { id, closedAt } of unfinished) {
      if (closedAt) this.score(id);
      else this.wake(id);
    }
  }

  /** Repeating it does no harm. It returns before the scoring ends. */
  async close(
    id: string,
    isWanted: (locked: Omit<Tournament, 'room'>) => boolean = () => true,
  ): Promise<void> {
    const { database, clock } = this.platform;
    const closed = await changeTournaments(database, [id], async (tx) => {
      const tournament = await lockTournament(tx, id);
      if (!tournament || tournament.closedAt || !isWanted(tournament)) return false;
      const where = { tournamentId: id, user: { isNot: stillIn(tournament) } };
      await tx.tournamentEntry.updateMany({ where, data: { leftOut: true } });
      await tx.tournament.update({ where: { id }, data: { closedAt: new Date(clock.now()) } });
      return true;
    });
    if (closed) this.score(id);
  }

  /** Resolves once the tournament agrees with its time and its lesson. */
  settle(id: string): Promise<void> {
    return this.mutex.run(id, async () => (this.stopped ? undefined : this.reconcile(id)));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.schedule.stop();
    for (const cancel of [...this.listening, ...this.watched.values()]) cancel();
    await this.mutex.idle();
    await this.parts.scorer.stop();
  }

  private async reconcile(id: string): Promise<void> {
    const { finder, entries, scorer } = this.parts;
    const tournament = await finder.read(id);
    this.watched.get(id)?.();
    this.watched.delete(id);
    this.schedule.clear(`due ${id}`);
    if (tournament?.room && tournament.closedAt)
      this.platform.database.bus.emit(lessonTopic(tournament.room.id));
    if (!tournament || tournament.scoredAt) {
      this.schedule.clear(`score ${id}`);
      return scorer.drop(id);
    }
    if (tournament.closedAt) return this.scoreIn(TAKE_OVER_MS, id);
    const { room, closesAt } = tournament;
    // Asked again under the lock, since its time may just have been extended.
    if (!entries.takesEntries(tournament))
      return this.close(id, (locked) => !entries.takesEntries({ ...locked, room }));
    if (closesAt) {
      const wait = Math.min(closesAt.getTime() - this.platform.clock.now(), LONGEST_WAIT_MS);
      this.schedule.set(`due ${id}`, wait, () => this.settle(id));
    }
    if (room) this.watch(tournament, room.id);
    await entries.enterSimulated(tournament);
  }

  /** Most of a lesson's changes are people joining, and need no look at the database. */
  private watch({ id, room }: Tournament, lessonId: string): void {
    const stateOf = (now: Tournament['room'] | undefined) =>
      now?.isOpen &&
      now.lesson.tournamentId === id &&
      now.present.filter(({ kind }) => kind === 'SIMULATED').length;
    const seen = stateOf(room);
    const listener = async () => {
      if (stateOf((await this.parts.finder.held(id))?.room) !== seen) this.wake(id);
    };
    this.watched.set(id, this.platform.database.bus.on(lessonTopic(lessonId), listener));
  }

  private wake(id: string): void {
    this.settle(id).catch((error) => this.retry(error, `due ${id}`, () => this.wake(id)));
  }

  private score(id: string): void {
    if (this.stopped) return;
    this.parts.scorer.score(id).catch((error) => this.retry(error, `score ${id}`, () => this.score(id)));
  }

  private scoreIn(ms: number, id: string): void {
    this.schedule.set(`score ${id}`, ms, () => this.score(id));
  }

  private retry(err: unknown, key: string, job: () => void): void {
    if (!this.stopped && !refusalIn(err)) this.platform.log.error({ err, key }, 'A background job failed');
    this.schedule.set(key, RETRY_MS, job);
  }
}
