import { setTimeout as delay } from 'node:timers/promises';
import type { Platform } from '../platform/platform.ts';
import type { Strategy } from '../play/definition/strategy.ts';
import type { Play } from '../play/play.ts';
import { notSolved, setupOf } from '../play/solving/solver.ts';
import { ownerIdsOf, type Table } from '../play/table/table.ts';
import type { Directory } from '../roster/people/directory.ts';
import { Grader } from './grader.ts';
import { grade, type GradedGame, pacer } from './grading.ts';
import { type DecisionRow, decisionRows, type GameRows, type SeatRow, seatRows } from './rows.ts';
import { type Games, ReviewStore, type Scope } from './store.ts';

/** How long records wait for rules to be solved. Real time: it bounds an answer and decides nothing. */
const PATIENCE_MS = 15_000;

/**
 * Ended games beside best play, abandoned or not. A row of review.prisma names the seat's owner, guests included;
 * Records leaves guests and rehearsals out of the roster's statistics.
 */
export class Reviews {
  private readonly store: ReviewStore;
  private readonly grader: Grader;

  constructor(
    platform: Platform,
    private readonly play: Play,
    private readonly directory: Directory,
    private readonly rehearsedAmong: (roundIds: string[]) => Promise<ReadonlySet<string | null>>,
  ) {
    this.store = new ReviewStore(platform.database);
    this.grader = new Grader(platform, play, this.store, (tables, strategy) => this.rowsOf(tables, strategy));
  }

  /** One ended game step by step, bots' moves and timeouts included. Any solving is on the reader's account. */
  async of(table: Table, readerId: string): Promise<GradedGame> {
    const { rules } = this.play.registry.get(table.header.kind);
    const strategy = await this.play.solver.strategyFor(setupOf(table), {
      payerId: readerId,
      urgency: 'reading',
    });
    const [steps, simulated] = await Promise.all([
      this.play.histories.of(table),
      this.simulatedAmong([table]),
    ]);
    return grade({ rules, strategy, simulated, pace: pacer() }, table, steps);
  }

  /**
   * Resolves once the scope's ended games have their rows, but for those put off for a retry. A round is refused
   * while its rules cannot be solved. People's games may have any rules, and the wait for those is bounded.
   */
  async graded(scope: Scope | null = null): Promise<void> {
    const unsolved = await this.grader.sweep(scope);
    if (unsolved.length === 0) return;
    if (scope && 'userIds' in scope)
      await Promise.race([Promise.all(unsolved), delay(PATIENCE_MS, null, { ref: false })]);
    else if ((await Promise.all(unsolved)).includes(false)) throw notSolved();
  }

  /** In the order of the games' starts, then of play. */
  async decisions(roundId: string): Promise<DecisionRow[]> {
    return this.decisionsIn({ roundId });
  }

  /** Only games of rounds and of homework have these rows. */
  async decisionsIn(games: Games): Promise<DecisionRow[]> {
    await this.graded(games);
    return this.store.decisions(games);
  }

  /** Every seat of those games that have ended. `totalsOf` adds up any choice of them. */
  async seats(games: Games): Promise<SeatRow[]> {
    await this.graded(games);
    return this.store.seats(games);
  }

  stop(): Promise<void> {
    return this.grader.stop();
  }

  private async rowsOf(tables: readonly Table[], strategy: Strategy): Promise<GameRows[]> {
    const [logs, simulated, rehearsed] = await Promise.all([
      this.play.histories.ofMany(tables),
      this.simulatedAmong(tables),
      this.rehearsedAmong(tables.flatMap(({ header }) => header.roundId ?? [])),
    ]);
    const [rows, pace] = [[] as GameRows[], pacer()];
    for (const [index, table] of tables.entries()) {
      const definition = this.play.registry.get(table.header.kind);
      const game = await grade(
        { rules: definition.rules, strategy, simulated, pace },
        table,
        logs[index] ?? [],
      );
      rows.push({
        gameId: table.header.id,
        decisions: decisionRows(game),
        seats: seatRows(definition, game, rehearsed.has(table.header.roundId)),
      });
    }
    return rows;
  }

  private async simulatedAmong(tables: readonly Table[]): Promise<Set<string>> {
    const owners = await Promise.all(tables.flatMap(ownerIdsOf).map(async (id) => this.directory.get(id)));
    return new Set(owners.flatMap((person) => (person?.kind === 'SIMULATED' ? person.id : [])));
  }
}
