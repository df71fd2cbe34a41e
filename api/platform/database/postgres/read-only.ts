import type pg from 'pg';
import { onServerError } from '../query.ts';

const READ_ONLY = '25006';

/**
 * A session that began read-only stays so after a failover, or after the operator has lifted the setting.
 * So when one refuses a write, all of the pool's are replaced.
 */
export function replaceReadOnlySessions(pool: pg.Pool): void {
  let fresh = new WeakSet<pg.ClientBase>();
  pool.on('connect', (client) => fresh.add(client));
  pool.on('release', (error, client) => {
    if (!error && !fresh.has(client)) void client.end();
  });
  onServerError(pool, ({ code }) => {
    if (code !== READ_ONLY) return;
    fresh = new WeakSet();
    for (let idle = pool.idleCount; idle > 0; idle--) pool.connect((_error, _client, release) => release());
  });
}
