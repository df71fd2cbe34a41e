import { createHash, randomUUID } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { migrationsDirectory } from '../host/paths.ts';
import { inTransaction } from './query.ts';
import { StartupError } from '../host/startup-error.ts';

export interface AppliedMigration {
  name: string;
  checksum: string;
}

export interface Migration extends AppliedMigration {
  sql: string;
}

/** Prisma's own table, so that its tools understand the database. */
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

/** This release's migrations, oldest first. */
export const knownMigrations = (): Migration[] =>
  readdirSync(migrationsDirectory)
    .filter((name) => /^\d/.test(name))
    .sort()
    .map((name) => {
      // Git on Windows may change line ends, which must not change the checksum.
      const sql = readFileSync(join(migrationsDirectory, name, 'migration.sql'), 'utf8').replaceAll('\r', '');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });

export async function appliedMigrations(client: pg.ClientBase): Promise<AppliedMigration[]> {
  const history = await client.query(`SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL`);
  if (history.rowCount === 0) return [];
  const { rows } = await client.query<AppliedMigration>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1',
  );
  return rows;
}

/** Refuses data that went through a migration which this release does not have. */
export function requireKnown(applied: AppliedMigration[], known: Migration[], what: string): void {
  for (const { name, checksum } of applied) {
    const ours = known.find((migration) => migration.name === name);
    if (ours?.checksum === checksum) continue;
    throw new StartupError(
      ours
        ? `${what} was made with another version of the migration ${name}. Nothing was changed.`
        : `${what} comes from a newer release of Facedown (it has the migration ${name}). Nothing was changed: upgrade Facedown to use it.`,
    );
  }
}

/** Applies the first that is missing, within the caller's transaction. False when none is. */
async function applyNext(client: pg.ClientBase, migrations: Migration[]): Promise<boolean> {
  // Servers that start together take turns.
  await client.query(`SELECT pg_advisory_xact_lock(hashtext('facedown migrations'))`);
  await client.query(CREATE_HISTORY);
  const applied = await appliedMigrations(client);
  requireKnown(applied, migrations, 'The database');
  const next = migrations.find(({ name }) => !applied.some((migration) => migration.name === name));
  if (!next) return false;
  await client.query(next.sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), next.checksum, next.name],
  );
  return true;
}

/** One transaction each, as PostgreSQL cannot use an enum's new value in the transaction that added it. */
export async function migrate(pool: pg.Pool, migrations = knownMigrations()): Promise<void> {
  while (await inTransaction(pool, (client) => applyNext(client, migrations)));
}
