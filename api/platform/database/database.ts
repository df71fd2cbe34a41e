import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from '../../generated/prisma/client.ts';
import { Bus } from '../bus.ts';
import type { Config } from '../host/config.ts';
import { openEmbedded } from './embedded/backend.ts';
import type { Log } from '../log.ts';
import { migrate } from './migrations.ts';
import { openPostgres } from './postgres/backend.ts';
import { type Backend, type Query, queryThrough } from './query.ts';

export { isUnavailable, isUniqueViolation, unavailableRefusal } from './errors.ts';

export type DatabaseLocation = Pick<Config, 'dataDir' | 'databaseUrl'>;

export interface Database {
  /** The embedded database has one connection: inside a transaction, use only that transaction's client. */
  prisma: PrismaClient;
  bus: Bus;
  /** Throws an UNAVAILABLE refusal when the database is at fault. */
  query: Query;
  close(): Promise<void>;
}

export const openBackend = (
  { dataDir, databaseUrl }: DatabaseLocation,
  bus: Bus,
  log: Log,
): Promise<Backend> => (databaseUrl ? openPostgres(databaseUrl, bus, log) : openEmbedded(dataDir, bus, log));

const REPORT_EVERY_MS = 10_000;

/** Clients get a refusal, which is not logged. This gives the operator the cause, without a line for each move. */
function outageReporter(log: Log): (err: unknown) => void {
  let quietUntil = 0;
  return (err) => {
    if (performance.now() < quietUntil) return;
    quietUntil = performance.now() + REPORT_EVERY_MS;
    log.error({ err }, 'The database is unavailable');
  };
}

/** Opens the PostgreSQL server if one is named, or else the embedded database, and migrates it. */
export async function openDatabase(location: DatabaseLocation, log: Log): Promise<Database> {
  const bus = new Bus(log);
  const backend = await openBackend(location, bus, log);
  try {
    await migrate(backend.pool);
    await backend.start();
  } catch (error) {
    await backend.close();
    throw error;
  }
  const prisma = new PrismaClient({
    adapter: new PrismaPg(backend.pool),
    // The default format quotes source code, and arguments with it.
    errorFormat: 'minimal',
    transactionOptions: { maxWait: 20_000, timeout: 60_000 },
  });
  let closing: Promise<void> | undefined;
  return {
    prisma,
    bus,
    query: queryThrough(backend.pool, outageReporter(log)),
    close: () => (closing ??= prisma.$disconnect().finally(() => backend.close())),
  };
}
