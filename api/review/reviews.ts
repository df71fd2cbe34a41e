import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Platform } from '../platform/platform.ts';
import { Schedule } from '../platform/schedule.ts';
import type { Step } from '../play/log/history.ts';
import type { Play } from '../play/play.ts';
import { ownerIdsOf, type Table } from '../play/table/table.ts';
import type { Directory } from '../roster/people/directory.ts';
import { grade, type GradedGame } from './grading.ts';
import { type DecisionRow, decisionRows, type SeatRow, seatRows } from './rows.ts';
import { ReviewStore, type Scope } from './store.ts';

/** Games that end within this time of each other are graded together. */
export const GRADING_DELAY_MS = 1000;
/** With more moves than this in that time, background grading waits for a lull. Readers never wait for one. */
const BUSY_MOVES = 100;
/** Keeps each statement short, since moves share the embedded database's one connection. */
const GAMES_A_BATCH = 50;
/** Grading gives way to moves after about this many steps of play. */
const STEPS_A_SLICE = 200;

/**
 * Grades every ended game in the background, abandoned or not, into the rows of review.prisma. A row names the
 * seat's owner, guests included; Records leaves guests and rehearsals out of the roster's statistics.
 */
export class Reviews {
  private readonly store: ReviewStore;
  private readonly schedule: Schedule;
  /** The latest batch, which the next one waits for, so that no game is worked through twice. */
  private line: Promise<unknown> = Promise.resolve();
  private stopped = false;
  private recentMoves = 0;

  constructor(
    private readonly platform: Platform,
    private readonly play: Play,
    private readonly directory: Directory,
  ) {
    this.store = new ReviewStore(platform.database);
    this.schedule = new Schedule(platform.clock, platform.log);
    play.tables.observe(({ status }) => {
      this.recentMoves++;
      if (status !== 'RUNNING') this.gradeSoon();
    });
    this.gradeSoon();
  }

  /** One ended game step by step, bots' moves and timeouts included. */
  async of(table: Table): Promise<GradedGame> {
    const { rules, loadStrategy } = this.play.registry.get(table.header.kind);
    const [strategy, steps, simulated] = await Promise.all([
      loadStrategy(),
      this.play.histories.of(table),
      this.simulatedAmong([table]),
    ]);
    return grade({ rules, strategy, simulated }, table, steps);
  }

  /** Resolves once every game of the scope that had ended at the call has its rows. */
  async graded(scope?: Scope): Promise<void> {
    while (await this.gradeMore(scope));
  }

  /** In the order of the games' starts, then of play. */
  async decisions(roundId: string): Promise<DecisionRow[]> {
    await this.graded({ roundId });
    return this.store.decisions(roundId);
  }

  async seats(roundId: string): Promise<SeatRow[]> {
    await this.graded({ roundId });
    return this.store.seats(roundId);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.schedule.stop();
    await this.line;
  }

  private gradeSoon(): void {
    if (this.schedule.has('grade')) return;
    this.recentMoves = 0;
    this.schedule.set('grade', GRADING_DELAY_MS, async () => {
      // A game that ends meanwhile sets a new timer, which takes over.
      while (this.recentMoves <= BUSY_MOVES && !this.schedule.has('grade')) {
        if (!(await this.gradeMore())) return;
      }
      this.gradeSoon();
    });
  }

  /** Grades one batch, and says whether more may be left. */
  private async gradeMore(scope?: Scope): Promise<boolean> {
    if (this.stopped) return false;
    const batch = this.line.then(() => this.gradeBatch(scope));
    this.line = batch.catch(() => {});
    return (await batch) === GAMES_A_BATCH;
  }

  private async gradeBatch(scope?: Scope): Promise<number> {
    const ids = await this.store.ungraded(scope, GAMES_A_BATCH);
    if (ids.length === 0) return 0;
    const { tables, histories } = this.play;
    // Another process may have ended one of them a moment ago.
    await tables.refresh(tables.runningAmong(ids).map(({ header }) => header.id));
    const ended = await tables.getMany(ids);
    const [logs, simulated] = await Promise.all([histories.ofMany(ended), this.simulatedAmong(ended)]);

    const rows = [];
    let slice = 0;
    for (const [index, table] of ended.entries()) {
      rows.push(await this.rowsOf(table, logs[index] ?? [], simulated));
      slice += table.version;
      if (slice >= STEPS_A_SLICE) slice = await letOthersRun(0);
    }
    await this.store.save(
      ids,
      rows.flatMap(({ decisions }) => decisions),
      rows.flatMap(({ seats }) => seats),
    );
    return ids.length;
  }

  private async rowsOf(table: Table, steps: Step[], simulated: ReadonlySet<string>) {
    const rehearsal = ownerIdsOf(table).some((id) => simulated.has(id));
    const { rules, loadStrategy } = this.play.registry.get(table.header.kind);
    const strategy = await loadStrategy();
    try {
      const game = grade({ rules, strategy, simulated }, table, steps);
      return { decisions: decisionRows(game), seats: seatRows(rules, game, rehearsal) };
    } catch (error) {
      // One game that cannot be graded must not hold up all those behind it.
      this.platform.log.error({ err: error, gameId: table.header.id }, 'A game could not be graded');
      return { decisions: [], seats: [] };
    }
  }

  private async simulatedAmong(tables: readonly Table[]): Promise<Set<string>> {
    const owners = await Promise.all(tables.flatMap(ownerIdsOf).map(async (id) => this.directory.get(id)));
    return new Set(owners.flatMap((person) => (person?.kind === 'SIMULATED' ? person.id : [])));
  }
}
