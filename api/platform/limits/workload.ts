/** How much of one person's work may be under way at once. The rest waits. */
export interface WorkloadRule {
  readonly operations: number;
  /** Resolvers that are waiting for something, mostly the database. */
  readonly calls: number;
  readonly heavyCalls: number;
}

/** `heavy` replays, grades, solves, exports or reads many rows. `batched` calls share one statement when they meet. */
export type Load = 'heavy' | 'ordinary' | 'batched';

export type Work = Load | 'operation';

const BATCHED_PER_CALL = 8;

/** Counts the work that is under way. */
export class Workload {
  readonly counts: Record<Work, number> = { operation: 0, heavy: 0, ordinary: 0, batched: 0 };

  hasRoomFor(work: Work, rule: WorkloadRule): boolean {
    const { operation, heavy, ordinary, batched } = this.counts;
    if (work === 'operation') return operation < rule.operations;
    if (work === 'heavy') return heavy < rule.heavyCalls;
    return ordinary + batched / BATCHED_PER_CALL < rule.calls;
  }
}
