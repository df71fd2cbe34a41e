import { existsSync } from 'node:fs';
import type { Config } from '../platform/host/config.ts';
import { databaseDirectory } from '../platform/host/paths.ts';
import type { Log } from '../platform/log.ts';
import { scratchDirectory } from '../platform/host/scratch.ts';
import { startServerThread } from './server-thread.ts';
import { exitOnSignals, nextSignal } from './signals.ts';
import { welcome } from './welcome.ts';

const STOP_WITHIN_MS = 20_000;

function describeStart({ databaseUrl, dataDir }: Config): string {
  if (databaseUrl) return 'Connecting to PostgreSQL…';
  return `${existsSync(databaseDirectory(dataDir)) ? 'Opening' : 'Creating'} the database in ${dataDir}…`;
}

async function runUntilSignal(config: Config, log: Log, { demo }: { demo: boolean }): Promise<void> {
  const { port, setupKey, stop } = await startServerThread({ config, demo, logLevel: log.level });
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
  await runUntilSignal(config, log, { demo: false });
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
  await runUntilSignal(config, log, { demo: true });
}
