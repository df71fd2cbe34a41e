import type pg from 'pg';

/** What the driver, Prisma's adapter and our SQL take for granted, whatever the URL, the role or the database says. */
const PINNED = {
  // Prisma's adapter reads and writes times as if the session were in UTC.
  TimeZone: 'UTC',
  DateStyle: 'ISO, MDY',
  IntervalStyle: 'postgres',
  extra_float_digits: '1',
  bytea_output: 'hex',
  client_encoding: 'UTF8',
  standard_conforming_strings: 'on',
  array_nulls: 'on',
  transform_null_equals: 'off',
  exit_on_error: 'off',
  // "replica" would switch foreign keys off.
  session_replication_role: 'origin',
  // After waiting for a lock, a statement must see what its holder wrote.
  default_transaction_isolation: 'read committed',
  // The pool closes its own idle connections. The server doing so would race with a move.
  idle_session_timeout: '0',
  // Our statements are short, and a high estimate would have one compiled for longer than it runs.
  jit: 'off',
};

/** An operator's timeouts apply, but none is shorter than this. */
const SHORTEST_TIMEOUT_MS = 5000;
const TIMEOUTS = `'statement_timeout', 'lock_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout'`;

/** For the rest of a transaction that takes as long as the data is large. */
export const LIFT_TIMEOUTS = `SELECT set_config(name, '0', true) FROM pg_settings WHERE name IN (${TIMEOUTS})`;

// Going through pg_settings passes over what this version of PostgreSQL lacks. `reset_val` is the operator's value.
const CONFIGURE = `
  SELECT set_config(name, wanted, false) FROM (
    SELECT name, setting, CASE
      WHEN name IN (${TIMEOUTS}) AND reset_val <> '0' THEN greatest(reset_val::int, ${SHORTEST_TIMEOUT_MS})::text
      WHEN name = 'synchronous_commit' AND setting = 'off' THEN 'on'
      ELSE $1::json ->> name END AS wanted
    FROM pg_settings) settings
  WHERE wanted <> setting`;

/** By statements, since a pooler refuses or drops start-up options, and the operator's would replace ours. */
export async function configureSession(
  client: pg.ClientBase,
  settings: Record<string, string> = {},
): Promise<void> {
  await client.query('SET statement_timeout = 0');
  await client.query(CONFIGURE, [JSON.stringify({ ...PINNED, ...settings })]);
}

/** A pooler that lends a server connection for less than a session moves a client, or gives two the same one. */
export async function requireOwnSessions(one: pg.ClientBase, other: pg.ClientBase): Promise<void> {
  const pids: unknown[] = [];
  for (const client of [one, one, other]) {
    const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    pids.push(rows[0]?.pid);
  }
  if (pids[0] === pids[1] && pids[1] !== pids[2]) return;
  throw new Error(
    'it is behind a pooler in transaction or statement mode. Use session mode (pool_mode = session), or connect directly',
  );
}
