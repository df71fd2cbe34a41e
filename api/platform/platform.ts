import type { Clock } from './clock.ts';
import type { Database } from './database/database.ts';
import type { Limits } from './limits/limits.ts';
import type { Log } from './log.ts';

/** What every service stands on. */
export interface Platform {
  readonly database: Database;
  readonly clock: Clock;
  readonly log: Log;
  readonly limits: Limits;
}
