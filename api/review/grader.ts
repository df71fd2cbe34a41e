import { Backoff } from '../platform/backoff.ts';
import { RESYNC } from '../platform/bus.ts';
import { refusalIn } from '../platform/database/errors.ts';
import type { Platform } from '../platform/platform.ts';
import { Schedule } from '../platform/schedule.ts';
import { chunksOf, groupBy } from '../platform/structures/collections.ts';
import type { Strategy } from '../play/definition/strategy.ts';
import type { Play } from '../play/play.ts';
import type { Urgency } from '../play/solving/lane.ts';
import { setupOf } from '../play/solving/solver.ts';
import type { Table } from '../play/table/table.ts';
import type { GameRows } from './rows.ts';
import type { ReviewStore, Scope } from './store.ts';

/** Games that end within this time of each other are graded together. */
export const GRADING_DELAY_MS = 1000;
/** With more moves than this in that time, the search for older ungraded games waits for a lull. */
const BUSY_MOVES = 100;
/** Keeps each statement short, since moves share the embedded database's one connection. */
const GAMES_A_BATCH = 50;

/** What a sweep has left under way: one entry for each batch that waits for the solver, true once it has it. */
export type Unsolved = Promise<boolean>[];

/** Gives every ended game its rows. One that fails, or whose rules are not solved, is put off and holds up no other. */
export class Grader {
  private readonly schedule: Schedule;
  private readonly backoff: Backoff;
  /** The games that wait for the solver. */
  private readonly waiting = new Set<string>();
  /** The latest batch, which the next one waits for, so that no game is worked through twice. */
  private line: Promise<unknown> = Promise.resolve();
  /** Those that this process has ended since the last pass. They are graded while their logs are still in memory. */
  private readonly justEnded: string[] = [];
  private stopped = false;
  private recentMoves = 0;
  private retryAt = 0;

  constructor(
    private readonly platform: Platform,
    private readonly play: Play,
    private readonly store: ReviewStore,
    private readonly rowsOf: (tables: readonly Table[], strategy: Strategy) => Promise<GameRows[]>,
  ) {
    this.schedule = new Schedule(platform.clock, platform.log);
    this.backoff = new Backoff(platform.clock);
    // Each process grades after its own games, and after those of one that has gone.
    platform.database.bus.on(RESYNC, () => this.gradeSoon());
    play.tables.observe(({ header, status }, _before, isOwn) => {
      if (!isOwn) return;
      this.recentMoves++;
      if (status === 'RUNNING') return;
      this.justEnded.push(header.id);
      this.gradeSoon();
    });
    this.gradeSoon();
  }

  /** Grades the scope's ended games whose rules are solved, and sets the others going. */
  async sweep(scope: Scope | null, mayGoOn = () => true): Promise<Unsolved> {
    const unsolved: Unsolved = [];
    // Whoever names a round or its games has one set of rules to wait for, and wants every game.
    const isDue = (id: string) => (scope && !('userIds' in scope)) || this.isDue(id, scope !== null);
    for (let after: string | undefined = ''; after !== undefined && !this.stopped && mayGoOn();) {
      const ids: string[] = await this.store.ungraded(scope, after, GAMES_A_BATCH);
      await this.isolating(ids.filter(isDue), (due) =>
        this.begin(due, scope ? 'reading' : 'background', unsolved),
      );
      after = ids[GAMES_A_BATCH - 1];
    }
    return unsolved;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.schedule.stop();
    await this.line;
  }

  private isDue(id: string, forReader: boolean): boolean {
    const waitMs = this.backoff.waitMs(id);
    if (waitMs > 0) this.retryIn(waitMs);
    return waitMs === 0 && (forReader || !this.waiting.has(id));
  }

  private gradeSoon(): void {
    if (this.schedule.has('grade')) return;
    this.recentMoves = 0;
    this.schedule.set('grade', GRADING_DELAY_MS, () => this.gradeInBackground());
  }

  private retryIn(ms: number): void {
    const at = this.platform.clock.now() + ms;
    if (this.schedule.has('retry') && this.retryAt <= at) return;
    this.retryAt = at;
    this.schedule.set('retry', ms, () => this.gradeInBackground());
  }

  private async gradeInBackground(): Promise<void> {
    const unsolved: Unsolved = [];
    await this.platform.limits.scheduler.caughtUp();
    for (const ids of chunksOf(this.justEnded.splice(0), GAMES_A_BATCH)) {
      const due = this.stopped ? [] : ids.filter((id) => this.isDue(id, false));
      await this.isolating(due, (some) => this.begin(some, 'background', unsolved));
    }
    // A game that ends meanwhile sets a new timer, which takes over.
    const isLull = () => this.recentMoves <= BUSY_MOVES && !this.schedule.has('grade');
    unsolved.push(...(await this.sweep(null, isLull)));
    if (!isLull()) this.gradeSoon();
    await Promise.all(unsolved);
  }

  private async begin(ids: readonly string[], urgency: Urgency, unsolved: Unsolved): Promise<void> {
    const { tables, solver } = this.play;
    // Another process may have ended one of them a moment ago.
    await tables.refresh(tables.runningAmong(ids).map(({ header }) => header.id));
    const ended = await tables.getMany(ids);
    for (const alike of groupBy(ended, (table) => solver.keyOf(setupOf(table))).values()) {
      const [setup, alikeIds] = [setupOf(alike[0]), alike.map(({ header }) => header.id)];
      const { strategy } = solver.status(setup);
      if (strategy) await this.grade(alikeIds, strategy);
      else {
        for (const [payerId, own] of groupBy(alike, ({ header }) => header.supervisorId)) {
          const ownIds = own.map(({ header }) => header.id);
          unsolved.push(this.gradeOnceSolved(ownIds, solver.strategyFor(setup, { payerId, urgency })));
        }
      }
    }
  }

  private async gradeOnceSolved(ids: readonly string[], solving: Promise<Strategy>): Promise<boolean> {
    for (const id of ids) this.waiting.add(id);
    try {
      await this.grade(ids, await solving);
      return true;
    } catch {
      // The solver or the database has logged its own failure.
      for (const id of ids) this.putOff(id);
      return false;
    } finally {
      for (const id of ids) this.waiting.delete(id);
    }
  }

  private grade(ids: readonly string[], strategy: Strategy): Promise<void> {
    const batch = this.line.then(() =>
      this.isolating(ids, async (some) => {
        const left = this.stopped ? [] : await this.store.ungraded({ gameIds: some }, '', some.length);
        if (left.length > 0)
          await this.store.save(await this.rowsOf(await this.play.tables.getMany(left), strategy));
      }),
    );
    this.line = batch.catch(() => {});
    return batch;
  }

  /** If the work fails, finds the games that are to blame by doing each alone. An outage is no game's fault. */
  private async isolating(
    ids: readonly string[],
    work: (ids: readonly string[]) => Promise<void>,
  ): Promise<void> {
    const [first] = ids;
    if (first === undefined) return;
    try {
      await work(ids);
    } catch (err) {
      if (refusalIn(err)?.code === 'UNAVAILABLE') throw err;
      if (ids.length > 1) for (const id of ids) await this.isolating([id], work);
      else {
        this.platform.log.error(
          { err, gameId: first },
          'A game could not be graded, and will be tried again',
        );
        this.putOff(first);
      }
    }
  }

  private putOff(id: string): void {
    this.retryIn(this.backoff.waitMs(id) || this.backoff.failed(id));
  }
}
