import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from '../../generated/prisma/client.ts';
import { Bus } from '../bus.ts';
import type { Config } from '../host/config.ts';
import { openEmbedded } from './embedded/backend.ts';
import { explained, isDiskFull, isUnavailable } from './errors.ts';
import type { Log } from '../log.ts';
import { migrate } from './migrations.ts';
import { openPostgres } from './postgres/backend.ts';
import { type Backend, onServerError, type Query, queryThrough } from './query.ts';

export { isUnavailable, isUniqueViolation, unavailableRefusal } from './errors.ts';

export type DatabaseLocation = Pick<Config, 'dataDir' | 'databaseUrl'>;

/** On the bus, in this process only: a statement failed, and the database was at fault. A key says if its disk is full. */
export const DATABASE_FAILED = 'database failed';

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
function outageReporter(bus: Bus, log: Log): (err: unknown) => void {
  let quietUntil = 0;
  return (err) => {
    bus.emit(DATABASE_FAILED, isDiskFull(err) ? ['DISK_FULL'] : []);
    if (performance.now() < quietUntil) return;
    quietUntil = performance.now() + REPORT_EVERY_MS;
    log.error({ err }, 'The database is unavailable');
  };
}

/** Opens the PostgreSQL server if one is named, or else the embedded database, and migrates it. */
export async function openDatabase(location: DatabaseLocation, log: Log): Promise<Database> {
  const bus = new Bus(log);
  const backend = await openBackend(location, bus, log);
  const reportOutage = outageReporter(bus, log);
  let isOpen = false;
  onServerError(backend.pool, (error) => isOpen && isUnavailable(error) && reportOutage(error));
  try {
    await migrate(backend.pool);
    await backend.start();
    isOpen = true;
  } catch (error) {
    await backend.close();
    throw explained('The database cannot be set up', error);
  }
  const prisma = new PrismaClient({
    adapter: new PrismaPg(backend.pool, { schema: backend.schema }),
    // The default format quotes source code, and arguments with it.
    errorFormat: 'minimal',
    transactionOptions: { maxWait: 20_000, timeout: 60_000 },
  });
  let closing: Promise<void> | undefined;
  return {
    prisma,
    bus,
    query: queryThrough(backend.pool, reportOutage),
    close: () => (closing ??= prisma.$disconnect().finally(() => backend.close())),
  };
}
