import pg from 'pg';
import type { Bus } from '../../bus.ts';
import type { Log } from '../../log.ts';
import { type Backend, createPool, endPool, queryThrough } from '../query.ts';
import { StartupError } from '../../host/startup-error.ts';
import { replaceReadOnlySessions } from './read-only.ts';
import { PostgresRelay } from './relay.ts';
import { findSchema } from './schema.ts';
import { configureSession, requireOwnSessions } from './session.ts';
import { tlsAdvice, withExplicitSslMode } from './tls.ts';

const CONNECT_MS = 10_000;

/** A PostgreSQL server, which other Facedown processes may share. */
export async function openPostgres(databaseUrl: string, bus: Bus, log: Log): Promise<Backend> {
  const connection: pg.ClientConfig = {
    connectionString: withExplicitSslMode(databaseUrl),
    fallback_application_name: 'facedown',
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const schema = await inspect(connection).catch((error: NodeJS.ErrnoException) => {
    const cause = error.message || error.code;
    throw new StartupError(
      `The database that DATABASE_URL names cannot be used: ${cause}.${tlsAdvice(error)}`,
    );
  });
  const pool = createPool({
    ...connection,
    max: 10,
    idleTimeoutMillis: 60_000,
    query_timeout: 60_000,
    onConnect: (client) => configureSession(client, { search_path: pg.escapeIdentifier(schema) }),
  });
  replaceReadOnlySessions(pool);

  const relay = new PostgresRelay(connection, queryThrough(pool), bus, log);
  return {
    pool,
    schema,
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

/** Refuses a server that will not do, before anything is written. Returns the schema to use. */
async function inspect(connection: pg.ClientConfig): Promise<string> {
  const newClient = () => new pg.Client({ ...connection, query_timeout: CONNECT_MS }).on('error', () => {});
  const [client, other] = [newClient(), newClient()];
  try {
    await client.connect();
    await other.connect();
    await requireOwnSessions(client, other);
    await configureSession(client);
    await requireUtf8(client);
    return await findSchema(client);
  } finally {
    await Promise.all([client.end(), other.end()]);
  }
}

async function requireUtf8(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and names need UTF8`);
}
