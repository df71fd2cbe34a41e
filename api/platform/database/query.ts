import pg from 'pg';
import { isUnavailable, unavailableRefusal } from './errors.ts';
import { LIFT_TIMEOUTS } from './postgres/session.ts';

/** One statement in one round trip. With a name it is parsed once a connection, so its text must not vary. */
export type Query = <Row>(sql: string, values?: unknown[], preparedName?: string) => Promise<Row[]>;

/** One of the two kinds of database, open but not yet migrated. */
export interface Backend {
  pool: pg.Pool;
  /** Where the tables are. It is the whole search path of the pool's connections. */
  schema: string;
  /** Starts what runs in the background. */
  start(): Promise<void>;
  /** `discardIfNew` deletes an embedded database that this opening made. */
  close(options?: { discardIfNew: boolean }): Promise<void>;
}

export function createPool(config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ allowExitOnIdle: true, ...config });
  // A lost connection fails its query and leaves the pool. Unheard, its event would end the process.
  return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
}

/** Hears every error that PostgreSQL sends to the pool's connections, Prisma's too. */
export function onServerError(pool: pg.Pool, listener: (error: pg.DatabaseError) => void): void {
  pool.on('connect', (client) => client.connection.prependListener('errorMessage', listener));
}

/** `pool.end` alone would leave the queries that still wait for a connection unanswered. */
export async function endPool(pool: pg.Pool): Promise<void> {
  if (pool.waitingCount > 0) (await pool.connect().catch(() => null))?.release();
  await pool.end();
}

/** Unlike `pool.query`, this keeps the connection, and its prepared statements, after an error in the SQL. */
export const queryThrough =
  (pool: pg.Pool, onUnavailable?: (error: unknown) => void): Query =>
  async (text, values, name) => {
    let client: pg.PoolClient | undefined;
    try {
      client = await pool.connect();
      const { rows } = await client.query({ text, values, name });
      client.release();
      return rows;
    } catch (error) {
      client?.release(!(error instanceof pg.DatabaseError && error.severity === 'ERROR'));
      if (client && !isUnavailable(error)) throw error;
      onUnavailable?.(error);
      throw unavailableRefusal(error);
    }
  };

/** Runs `work` between `begin` and COMMIT on one connection, free of the server's timeouts. */
export async function inTransaction<Result>(
  pool: pg.Pool,
  work: (client: pg.PoolClient) => Promise<Result>,
  begin = 'BEGIN',
): Promise<Result> {
  const client = await pool.connect();
  try {
    await client.query(`${begin}; ${LIFT_TIMEOUTS}`);
    const result = await work(client);
    await client.query('COMMIT');
    client.release();
    return result;
  } catch (error) {
    // Ending the connection rolls back, whatever state it is in.
    client.release(true);
    throw error;
  }
}
