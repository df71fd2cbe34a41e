import pg from 'pg';
import { Bus } from '../platform/bus.ts';
import { type DatabaseLocation, openBackend } from '../platform/database/database.ts';
import { explained } from '../platform/database/errors.ts';
import type { Log } from '../platform/log.ts';
import {
  appliedMigrations,
  knownMigrations,
  migrate,
  requireKnown,
} from '../platform/database/migrations.ts';
import { LISTENER_NAME } from '../platform/database/postgres/listener.ts';
import { inTransaction } from '../platform/database/query.ts';
import { StartupError } from '../platform/host/startup-error.ts';
import { type End, type Header, type Page, readLines, verify } from './file.ts';
import { type Table, ourTables } from './tables.ts';

const quote = pg.escapeIdentifier;

/** Builds the tables as they were when the backup was taken, fills them in one transaction, and migrates them. */
export async function restore(location: DatabaseLocation, file: string, log: Log): Promise<Header> {
  const header = await verify(file);
  const known = knownMigrations();
  requireKnown(header.migrations, known, file);
  const asTaken = known.filter(({ name }) => header.migrations.some((taken) => taken.name === name));

  const backend = await openBackend(location, new Bus(log), log);
  try {
    await inTransaction(backend.pool, (client) => requireEmpty(client, header));
    await migrate(backend.pool, asTaken);
    await inTransaction(backend.pool, (client) => load(client, file));
    await migrate(backend.pool, known);
  } catch (error) {
    await backend.close({ discardIfNew: true });
    throw explained('The backup cannot be restored', error);
  }
  await backend.close();
  return header;
}

/** A database on which a server has been started, but no account made, still counts as empty. */
async function requireEmpty(client: pg.ClientBase, { migrations }: Header): Promise<void> {
  const applied = await appliedMigrations(client);
  if (applied.length === 0) return;
  const isAhead = applied.some(({ name }) => !migrations.some((taken) => taken.name === name));
  if (isAhead || (await client.query('SELECT FROM "User" LIMIT 1')).rowCount) {
    throw new StartupError('The database is not empty. Restore into a new data directory or a new database.');
  }
  const servers = 'SELECT FROM pg_stat_activity WHERE application_name = $1 AND datname = current_database()';
  if ((await client.query(servers, [LISTENER_NAME])).rowCount) {
    throw new StartupError('A Facedown server is using the database. Stop it, then restore.');
  }
}

async function load(client: pg.ClientBase, file: string): Promise<void> {
  const tables = await ourTables(client);
  const names = tables.map(({ name }) => quote(name));
  await client.query(`TRUNCATE ${names.join(', ')}`);

  // Without the foreign keys the order of rows does not matter. Putting them back checks every one.
  const { rows: foreignKeys } = await client.query<{ remove: string; add: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS remove,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($1::regclass[])`,
    [names],
  );
  for (const { remove } of foreignKeys) await client.query(remove);
  for await (const line of readLines(file)) {
    if ('rows' in line) await insert(client, tables, line);
    if ('sequences' in line) await setSequences(client, line);
  }
  for (const { add } of foreignKeys) await client.query(add);
  await client.query(`ANALYZE ${names.join(', ')}`);
}

async function insert(client: pg.ClientBase, tables: Table[], { table, columns, rows }: Page): Promise<void> {
  const known = tables.find(({ name }) => name === table)?.columns;
  const values = columns.map((column, index) => {
    const type = known?.find(({ name }) => name === column)?.type;
    if (!type) throw new StartupError(`The backup has ${table}.${column}, which its migrations do not make.`);
    return `(item ->> ${index})::${type}`;
  });
  await client.query(
    `INSERT INTO ${quote(table)} (${columns.map(quote).join(', ')}) OVERRIDING SYSTEM VALUE
     SELECT ${values.join(', ')} FROM jsonb_array_elements($1) item`,
    [JSON.stringify(rows)],
  );
}

/** `to_regclass` passes over the sequences of other programs, which do not exist here. */
async function setSequences(client: pg.ClientBase, { sequences }: End): Promise<void> {
  for (const { name, value } of sequences) {
    await client.query('SELECT setval(to_regclass($1), $2)', [quote(name), value]);
  }
}
