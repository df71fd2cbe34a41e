import type { Prisma } from '../generated/prisma/client.ts';
import type { Database } from '../platform/database/database.ts';

export type Transaction = Prisma.TransactionClient;

type Change<Result> = (tx: Transaction) => Promise<Result>;

/** Runs one part of a longer change. Each part is atomic, but may be committed before the next begins. */
export type Step = (part: Change<unknown>) => Promise<unknown>;

const ROSTER_LOCK = 2_100_001;

const queues = new WeakMap<Database, Promise<unknown>>();

/** Waiting here rather than at the lock keeps the connections free for moves. */
function inTurn<Result>(database: Database, work: () => Promise<Result>): Promise<Result> {
  const result = (queues.get(database) ?? Promise.resolve()).then(work);
  queues.set(
    database,
    result.catch(() => {}),
  );
  return result;
}

const locked = <Result>(database: Database, change: Change<Result>) =>
  database.prisma.$transaction(
    async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(${ROSTER_LOCK}::bigint)`;
      return change(tx);
    },
    { maxWait: 30_000, timeout: 60_000 },
  );

/** Changes to the roster run one at a time, so that what one has checked still holds when it commits. */
export const changeRoster = <Result>(database: Database, change: Change<Result>): Promise<Result> =>
  inTurn(database, () => locked(database, change));

/**
 * For a change too long for the embedded database, whose one connection every move needs. There each step
 * is a transaction, and the queue keeps other changes out. On a shared server, where only the lock can, all are one.
 */
export function changeRosterInSteps<Result>(
  database: Database,
  change: (reader: Transaction, step: Step) => Promise<Result>,
): Promise<Result> {
  if (database.bus.relay) return changeRoster(database, (tx) => change(tx, (part) => part(tx)));
  return inTurn(database, () => change(database.prisma, (part) => locked(database, part)));
}
