import { existsSync } from 'node:fs';
import { type Facedown, startFacedown } from '../facedown.ts';
import type { Config } from '../platform/host/config.ts';
import { databaseDirectory } from '../platform/database/embedded/backend.ts';
import type { Log } from '../platform/log.ts';
import { blameScratch, scratchDirectory } from '../platform/host/scratch.ts';
import { openConsole } from './console-server.ts';
import { exitOnSignals, nextSignal } from './signals.ts';
import { welcome } from './welcome.ts';

const STOP_WITHIN_MS = 20_000;

function describeStart({ databaseUrl, dataDir }: Config): string {
  if (databaseUrl) return 'Connecting to PostgreSQL…';
  return `${existsSync(databaseDirectory(dataDir)) ? 'Opening' : 'Creating'} the database in ${dataDir}…`;
}

async function runUntilSignal({ port, setupKey, stop }: Facedown, config: Config, log: Log): Promise<void> {
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise failed unheard'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Facedown crashed');
    process.exit(1);
  });
  const signalled = nextSignal();
  log.info({ port, database: config.databaseUrl ? 'postgresql' : 'embedded' }, 'Started');
  console.log(welcome(config, port, setupKey));

  log.info({ signal: await signalled }, 'Stopping');
  // All that was answered is on the disk already, so giving up loses nothing.
  setTimeout(() => {
    log.error('Stopping took too long');
    process.exit(1);
  }, STOP_WITHIN_MS).unref();
  await stop();
  log.info('Stopped');
}

export async function serve(config: Config, log: Log): Promise<void> {
  exitOnSignals();
  console.log(describeStart(config));
  const facedown = await startFacedown(config, { log });
  // With PostgreSQL a command opens the database itself, and the bus tells the servers.
  const closeConsole = config.databaseUrl ? null : await openConsole(config.dataDir, facedown.services);
  const stop = () => Promise.resolve(closeConsole?.()).then(facedown.stop);
  await runUntilSignal({ ...facedown, stop }, config, log);
}

/** Anyone who reaches the demo can sign in, so no setting can take it off loopback or onto real data. */
export async function serveDemo({ port, rateLimits }: Config, log: Log): Promise<void> {
  exitOnSignals();
  console.log('Setting up a sample class, which is thrown away when you stop…');
  const config: Config = {
    port,
    rateLimits,
    host: '127.0.0.1',
    dataDir: scratchDirectory().path,
    publicUrl: null,
    databaseUrl: null,
    adminPassword: null,
    allowedOrigins: [],
    oidc: null,
  };
  const facedown = await startFacedown(config, { log, demo: true }).catch((error: unknown) => {
    throw blameScratch(error);
  });
  await runUntilSignal(facedown, config, log);
}
