import { type Bus, RESYNC } from '../../bus.ts';
import type { Log } from '../../log.ts';
import { type Backend, createPool, endPool, queryThrough } from '../query.ts';
import { databaseDirectory } from '../../host/paths.ts';
import { StartupError } from '../../host/startup-error.ts';
import { claim } from './claim.ts';
import { Connection } from './connection.ts';
import { Supervisor } from './supervisor.ts';
import { keepUp, withRests } from './upkeep.ts';

const TIMING = { stallMs: 30_000, upkeepMs: 5000 };

/** PGlite in a worker, behind an ordinary pool of one connection. */
export async function openEmbedded(dataDir: string, bus: Bus, log: Log, timing = TIMING): Promise<Backend> {
  const explain = (error: Error) =>
    error instanceof StartupError
      ? error
      : new StartupError(`The database in ${dataDir} cannot be opened: ${error.message}.`, { cause: error });

  const directory = databaseDirectory(dataDir);
  const release = await claim(dataDir, directory).catch((error) => Promise.reject(explain(error)));
  const supervisor = new Supervisor(directory, log);
  await supervisor.engine.catch(async (error) => {
    await release({ discardIfNew: true });
    throw explain(error);
  });

  const pool = createPool({
    max: 1,
    idleTimeoutMillis: 0,
    connectionTimeoutMillis: 30_000,
    user: 'postgres',
    database: 'postgres',
    // Whatever the PG* variables say.
    ssl: false,
    sslnegotiation: 'postgres',
    options: '-c TimeZone=UTC',
    stream: () => new Connection(supervisor),
  });
  let upkeep: NodeJS.Timeout | undefined;

  return {
    pool,
    schema: 'public',
    async start() {
      void supervisor.supervise(timing.stallMs, () => {
        log.info('The embedded database has recovered');
        bus.emit(RESYNC);
      });
      upkeep = setTimeout(async () => {
        await keepUp(withRests(queryThrough(pool))).catch(
          (err) => upkeep && log.warn({ err }, 'Database upkeep failed'),
        );
        upkeep?.refresh();
      }, timing.upkeepMs).unref();
    },
    async close(options) {
      clearTimeout(upkeep);
      upkeep = undefined;
      await endPool(pool);
      await supervisor.close();
      await release(options);
    },
  };
}
