import type pg from 'pg';
import type { Bus } from '../../bus.ts';
import type { Log } from '../../log.ts';
import { type Backend, createPool, endPool, queryThrough } from '../query.ts';
import { StartupError } from '../../host/startup-error.ts';
import { PostgresRelay } from './relay.ts';

/** A PostgreSQL server, which other Facedown processes may share. */
export async function openPostgres(databaseUrl: string, bus: Bus, log: Log): Promise<Backend> {
  const connection: pg.ClientConfig = {
    connectionString: databaseUrl,
    application_name: 'facedown',
    // Prisma's adapter reads and writes times as if the session were in UTC.
    options: '-c TimeZone=UTC',
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const pool = createPool({ ...connection, max: 10, idleTimeoutMillis: 60_000, query_timeout: 60_000 });
  try {
    await requireUtf8(pool);
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError(`The database that DATABASE_URL names cannot be used: ${message || code}.`);
  }

  const relay = new PostgresRelay(connection, queryThrough(pool), bus, log);
  return {
    pool,
    async start() {
      await relay.start();
      bus.relay = relay;
    },
    async close() {
      await relay.close();
      await endPool(pool);
    },
  };
}

async function requireUtf8(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and names need UTF8`);
}
