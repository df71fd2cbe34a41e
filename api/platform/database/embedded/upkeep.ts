import { setTimeout as sleep } from 'node:timers/promises';
import type { Query } from '../query.ts';

const CHECKPOINT_AFTER_BYTES = 16 * 1024 * 1024;
const REST_PER_MS_OF_WORK = 10;
const MAX_REST_MS = 1000;

/** Autovacuum's threshold, so the work grows with the changes and not with the data. */
const TABLES_TO_VACUUM = `
  SELECT 'VACUUM ' || relid::regclass AS command FROM pg_stat_user_tables JOIN pg_class ON pg_class.oid = relid
  WHERE n_dead_tup > 1000 + 0.2 * reltuples`;

/**
 * When a table has doubled, since until then the planner scales its estimates by itself. The count of changes is lost
 * at each restart, and the size is not.
 */
const TABLES_TO_ANALYZE = `
  SELECT 'ANALYZE ' || relid::regclass AS command FROM pg_stat_user_tables JOIN pg_class ON pg_class.oid = relid
  WHERE n_mod_since_analyze > 1000 + reltuples
    OR n_mod_since_analyze > 0 AND pg_relation_size(relid) / 8192 > 20 + 2 * relpages`;

/** Even reading a table can make its visibility map, which a full disk refuses. So it is made while the table is small. */
const TABLES_WITHOUT_MAP = `
  SELECT 'VACUUM (TRUNCATE false) ' || relid::regclass AS command FROM pg_stat_user_tables
  WHERE pg_relation_size(relid, 'vm') = 0 AND pg_relation_size(relid) BETWEEN 1 AND 1000000`;

/** PGlite has no background processes. This does their work, a statement at a time so that moves get between. */
export async function keepUp(query: Query): Promise<void> {
  // First, since it needs no room and lets log files be used again.
  const [log] = await query<{ due: boolean }>(
    'SELECT pg_current_wal_lsn() - redo_lsn > $1 AS due FROM pg_control_checkpoint()',
    [CHECKPOINT_AFTER_BYTES],
    'checkpoint-due',
  );
  if (log?.due) await query('CHECKPOINT');
  for (const [name, tables] of Object.entries({ TABLES_TO_VACUUM, TABLES_TO_ANALYZE, TABLES_WITHOUT_MAP }))
    for (const { command } of await query<{ command: string }>(tables, [], name)) await query(command);
}

/** Rests after each statement, so that the moves which queued behind it are caught up with before the next. */
export const withRests =
  (query: Query): Query =>
  async <Row>(...statement: Parameters<Query>) => {
    const began = performance.now();
    const rows = await query<Row>(...statement);
    const restMs = Math.min((performance.now() - began) * REST_PER_MS_OF_WORK, MAX_REST_MS);
    return sleep(restMs, rows, { ref: false });
  };
