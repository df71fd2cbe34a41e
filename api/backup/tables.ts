import type pg from 'pg';
import { knownMigrations } from '../platform/database/migrations.ts';

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

/** Read from the catalogue, so a new model needs no change here. Other programs' tables are left alone. */
export async function ourTables(client: pg.ClientBase): Promise<Table[]> {
  const { rows } = await client.query<Table>(`
    SELECT relname AS name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum) AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = quote_ident(current_schema())::regnamespace AND relkind = 'r'
      AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname ORDER BY relname`);
  const migrations = knownMigrations();
  return rows.filter(({ name }) => migrations.some(({ sql }) => sql.includes(`TABLE "${name}"`)));
}
