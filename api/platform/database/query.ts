import pg from 'pg';
import { isUnavailable, unavailableRefusal } from './errors.ts';

/** One statement in one round trip. With a name it is parsed once a connection, so its text must not vary. */
export type Query = <Row>(sql: string, values?: unknown[], preparedName?: string) => Promise<Row[]>;

/** One of the two kinds of database, open but not yet migrated. */
export interface Backend {
  pool: pg.Pool;
  /** Starts what runs in the background. */
  start(): Promise<void>;
  close(): Promise<void>;
}

export function createPool(config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ allowExitOnIdle: true, ...config });
  // A lost connection fails its query and leaves the pool. Unheard, its event would end the process.
  return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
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

/** Runs `work` between `begin` and COMMIT on one connection. */
export async function inTransaction<Result>(
  pool: pg.Pool,
  work: (client: pg.PoolClient) => Promise<Result>,
  begin = 'BEGIN',
): Promise<Result> {
  const client = await pool.connect();
  try {
    await client.query(begin);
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
