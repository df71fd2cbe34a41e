import type { Prisma } from '../generated/prisma/client.ts';
import type { Database } from '../platform/database.ts';

export type Transaction = Prisma.TransactionClient;

const ROSTER_LOCK = 2_100_001;

/** Changes to the roster run one at a time, so that what one has checked still holds when it commits. */
export function changeRoster<Result>(
  database: Database,
  change: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return database.prisma.$transaction(
    async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(${ROSTER_LOCK}::bigint)`;
      return change(tx);
    },
    { maxWait: 30_000, timeout: 60_000 },
  );
}
