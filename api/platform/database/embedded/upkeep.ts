import type { Query } from '../query.ts';

const CHECKPOINT_AFTER_BYTES = 16 * 1024 * 1024;

/** The thresholds follow autovacuum's, so the work grows with the changes and not with the data. */
const TABLES_DUE = `
  SELECT CASE WHEN n_dead_tup > 1000 + 0.2 * reltuples THEN 'VACUUM (ANALYZE) ' ELSE 'ANALYZE ' END
    || relid::regclass AS command
  FROM pg_stat_user_tables JOIN pg_class ON pg_class.oid = relid
  WHERE greatest(n_dead_tup, n_mod_since_analyze) > 1000 + 0.2 * reltuples`;

/** PGlite has no background processes. This does their work, a statement at a time so that moves get between. */
export async function keepUp(query: Query): Promise<void> {
  for (const { command } of await query<{ command: string }>(TABLES_DUE)) await query(command);
  const [log] = await query<{ due: boolean }>(
    'SELECT pg_current_wal_lsn() - redo_lsn > $1 AS due FROM pg_control_checkpoint()',
    [CHECKPOINT_AFTER_BYTES],
  );
  if (log?.due) await query('CHECKPOINT');
}
