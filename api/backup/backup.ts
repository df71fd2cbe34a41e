import pg from 'pg';
import { Bus } from '../platform/bus.ts';
import { type DatabaseLocation, openBackend } from '../platform/database/database.ts';
import { explained } from '../platform/database/errors.ts';
import type { Log } from '../platform/log.ts';
import { appliedMigrations, knownMigrations, requireKnown } from '../platform/database/migrations.ts';
import { inTransaction } from '../platform/database/query.ts';
import { StartupError } from '../platform/host/startup-error.ts';
import { type End, FORMAT, type Line, type Page, writeLines } from './file.ts';
import { type Table, ourTables } from './tables.ts';

const PAGE_ROWS = 2000;

/** Writes the whole database, as of one instant, to a new file. It changes nothing, and does not migrate. */
export async function backUp(location: DatabaseLocation, file: string, log: Log): Promise<void> {
  const backend = await openBackend(location, new Bus(log), log);
  try {
    const begin = 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY';
    await inTransaction(backend.pool, (client) => writeLines(file, linesOf(client)), begin);
  } catch (error) {
    throw explained('The database cannot be read', error);
  } finally {
    await backend.close();
  }
}

async function* linesOf(client: pg.ClientBase): AsyncGenerator<Line> {
  const migrations = await appliedMigrations(client);
  if (migrations.length === 0) throw new StartupError('The database holds no Facedown data.');
  requireKnown(migrations, knownMigrations(), 'The database');
  yield { facedownBackup: FORMAT, takenAt: new Date().toISOString(), migrations };

  let rowCount = 0;
  for (const table of await ourTables(client)) {
    for await (const page of pagesOf(client, table)) {
      rowCount += page.rows.length;
      yield page;
    }
  }
  const { rows: sequences } = await client.query<End['sequences'][number]>(
    `SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
  );
  yield { sequences, rowCount };
}

async function* pagesOf(client: pg.ClientBase, table: Table): AsyncGenerator<Page> {
  const columns = table.columns.map(({ name }) => name);
  const asText = columns.map((name) => `${pg.escapeIdentifier(name)}::text`).join(', ');
  await client.query(
    `DECLARE dump NO SCROLL CURSOR FOR SELECT ${asText} FROM ${pg.escapeIdentifier(table.name)}`,
  );
  for (;;) {
    const { rows } = await client.query({ text: `FETCH ${PAGE_ROWS} FROM dump`, rowMode: 'array' });
    if (rows.length === 0) break;
    yield { table: table.name, columns, rows };
  }
  await client.query('CLOSE dump');
}
