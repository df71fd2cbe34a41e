import type { Platform } from '../../../platform/platform.ts';
import { chunksOf } from '../../../platform/structures/collections.ts';
import type { Matches } from '../../matches.ts';
import {
  changeTournaments,
  gameOf,
  linesOf,
  lockTournament,
  type TournamentRow,
  tournamentTopic,
} from '../store.ts';
import { type Ranked, Tally } from './tally.ts';

/** Keys are "id:share" of a tournament that some process is scoring. */
export const TOURNAMENT_PROGRESS = 'tournament-progress';

// Real time, since it paces messages and decides nothing.
const TELL_EVERY_MS = 200;
/** The rest of the bar is for storing the results. */
const MATCHES_SHARE = 0.9;
/** An entry can be 20 kB and a result 4 kB, and no statement may hold up a move. */
const ROWS_A_STEP = 25;

/** Works out closed tournaments and stores their results. Any process may repeat any step. */
export class Scorer {
  private readonly jobs = new Map<string, { abort: AbortController; done: Promise<void> }>();
  private readonly progress = new Map<string, number>();

  constructor(
    private readonly platform: Platform,
    private readonly matches: Matches,
  ) {
    const { bus } = platform.database;
    bus.on(TOURNAMENT_PROGRESS, (keys) => {
      for (const [id = '', share] of keys.map((key) => key.split(':'))) {
        this.progress.set(id, Math.max(Number(share), this.progress.get(id) ?? 0));
        bus.emit(tournamentTopic(id));
      }
    });
  }

  /** From 0 to 1. */
  progressOf({ id, scoredAt }: TournamentRow): number {
    return scoredAt ? 1 : (this.progress.get(id) ?? 0);
  }

  score(id: string): Promise<void> {
    let job = this.jobs.get(id);
    if (!job) {
      const abort = new AbortController();
      const done = this.run(id, abort.signal)
        .catch((error) => (abort.signal.aborted ? undefined : Promise.reject(error)))
        .finally(() => this.jobs.delete(id));
      this.jobs.set(id, (job = { abort, done }));
    }
    return job.done;
  }

  /** For a tournament that has been scored, here or elsewhere, or deleted. */
  drop(id: string): void {
    this.jobs.get(id)?.abort.abort();
    this.progress.delete(id);
  }

  async stop(): Promise<void> {
    const jobs = [...this.jobs.values()];
    for (const { abort } of jobs) abort.abort();
    await Promise.allSettled(jobs.map(({ done }) => done));
  }

  private async run(id: string, signal: AbortSignal): Promise<void> {
    const { database, clock } = this.platform;
    const where = { id, closedAt: { not: null }, scoredAt: null };
    const tournament = await database.prisma.tournament.findUnique({ where });
    if (!tournament) return void this.progress.delete(id);
    const tell = this.teller(id);
    const entries = await this.readEntries(id);
    const tally = new Tally(
      await this.matches.tournament(gameOf(tournament), entries.map(linesOf), {
        payerId: tournament.teacherId,
        signal,
        onProgress: (done) => tell(MATCHES_SHARE * done),
      }),
    );
    const rowOf = (standing: Ranked) => {
      const { entry, position, place, score, againstBestPlay, bestReplyWins, costliest } = standing;
      return {
        tournamentId: id,
        userId: entries[entry]?.userId ?? '',
        position,
        place,
        score,
        againstBestPlay,
        bestReplyWins,
        costliestLine: costliest?.line,
        costliestCost: costliest?.cost,
        chances: tally.rowOf(standing),
      };
    };
    let stored = 0;
    for (const chunk of chunksOf(tally.standings, ROWS_A_STEP)) {
      signal.throwIfAborted();
      const data = chunk.map(rowOf);
      await database.prisma.$transaction(async (tx) => {
        const now = await lockTournament(tx, id);
        if (now && !now.scoredAt) await tx.tournamentResult.createMany({ data, skipDuplicates: true });
      });
      tell(MATCHES_SHARE + ((1 - MATCHES_SHARE) * (stored += chunk.length)) / entries.length);
    }
    const data = { summary: await tally.summary(), scoredAt: new Date(clock.now()) };
    await changeTournaments(database, [id], (tx) => tx.tournament.updateMany({ where, data }));
  }

  /** In the order of entering, which every process reads alike. */
  private async readEntries(tournamentId: string) {
    const { tournamentEntry } = this.platform.database.prisma;
    const entrants = await tournamentEntry.findMany({
      where: { tournamentId, leftOut: false },
      orderBy: [{ enteredAt: 'asc' }, { userId: 'asc' }],
      select: { userId: true },
    });
    const entries = [];
    for (const chunk of chunksOf(entrants, ROWS_A_STEP)) {
      const some = await tournamentEntry.findMany({
        where: { tournamentId, userId: { in: chunk.map(({ userId }) => userId) } },
        orderBy: [{ enteredAt: 'asc' }, { userId: 'asc' }],
        select: { userId: true, lines: true },
      });
      entries.push(...some);
    }
    return entries;
  }

  private teller(id: string): (done: number) => void {
    let toldAt = -Infinity;
    return (done) => {
      if (performance.now() - toldAt < TELL_EVERY_MS) return;
      toldAt = performance.now();
      // A lost notice only leaves a bar behind for a moment.
      this.platform.database.bus.publish(TOURNAMENT_PROGRESS, [`${id}:${done.toFixed(3)}`]).catch(() => {});
    };
  }
}
