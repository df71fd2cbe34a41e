import { type Clock, systemClock } from './platform/clock.ts';
import type { Config } from './platform/host/config.ts';
import { openDatabase } from './platform/database/database.ts';
import { Limits } from './platform/limits/limits.ts';
import type { Log } from './platform/log.ts';
import { Refusal } from './platform/refusal.ts';
import { StartupError } from './platform/host/startup-error.ts';
import type { EngineOptions } from './server/server.ts';
import type { Services } from './services.ts';

export interface Facedown {
  readonly port: number;
  readonly services: Services;
  /** For the one-time link. Null once there is an account. */
  readonly setupKey: string | null;
  stop(): Promise<void>;
}

interface Options extends EngineOptions {
  readonly log: Log;
  readonly clock?: Clock;
  readonly demo?: boolean;
}

async function prepareFirstAccount({
  roster: { firstAccount },
  config: { adminPassword },
}: Services): Promise<string | null> {
  if (!(await firstAccount.isNeeded())) return null;
  if (adminPassword === null) return firstAccount.issueKey();
  await firstAccount
    .create({ username: 'admin', name: 'Administrator', password: adminPassword })
    .catch((error: unknown) => {
      throw error instanceof Refusal
        ? new StartupError(`FACEDOWN_ADMIN_PASSWORD will not do. ${error.message}`)
        : error;
    });
  return null;
}

/** The whole product in this process. If a part fails to start, those before it are stopped. */
export async function startFacedown(
  config: Config,
  { log, clock = systemClock, demo, ...engine }: Options,
): Promise<Facedown> {
  const started: (() => Promise<void>)[] = [];
  const stop = async () => {
    for (const stopPart of started.splice(0).toReversed()) await stopPart();
  };
  try {
    // Loading the API takes as long as the embedded database takes to start, so the two go side by side.
    const [database, { startServices }, { startServer }] = await Promise.all([
      openDatabase(config, log),
      import('./services.ts'),
      import('./server/server.ts'),
    ]);
    started.push(() => database.close());
    const limits = new Limits(clock, config.rateLimits);
    const services = await startServices({ database, clock, log, limits }, config, { demo });
    started.push(() => services.stop());
    const setupKey = await prepareFirstAccount(services);
    const server = await startServer(services, engine);
    started.push(() => server.close());
    return { port: server.port, services, setupKey, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
