import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { backUp } from '../backup/backup.ts';
import { copyRunning } from '../backup/base-backup.ts';
import { requireNew } from '../backup/file.ts';
import { restore } from '../backup/restore.ts';
import type { Config } from '../platform/host/config.ts';
import type { DatabaseLocation } from '../platform/database/database.ts';
import type { Log } from '../platform/log.ts';
import { blameScratch, type Scratch, scratchDirectory } from '../platform/host/scratch.ts';
import { connectToConsole } from './console-client.ts';
import { exitOnSignals } from './signals.ts';

/** An embedded database that is running is copied first, as reading all of it would hold up every move. */
export async function backUpDatabase(location: DatabaseLocation, file: string, log: Log): Promise<void> {
  requireNew(file);
  const server = location.databaseUrl ? null : await connectToConsole(location.dataDir);
  if (!server) return backUp(location, file, log);
  let copy: Scratch | undefined;
  try {
    copy = scratchDirectory();
    const source = { start: () => server.ask('startBackup'), stop: () => server.ask('stopBackup') };
    await copyRunning(location.dataDir, copy.path, source).finally(server.close);
    await backUp({ dataDir: copy.path, databaseUrl: null }, file, log);
  } catch (error) {
    throw blameScratch(error);
  } finally {
    server.close();
    copy?.remove();
  }
}

export async function takeBackup(config: Config, file: string, log: Log): Promise<void> {
  exitOnSignals();
  await backUpDatabase(config, file, log);
  const kilobytes = Math.ceil(statSync(file).size / 1000).toLocaleString('en');
  console.log(`Wrote ${resolve(file)} (${kilobytes} kB). It holds open hands and sign-ins: keep it private.`);
}

export async function restoreBackup(config: Config, file: string, log: Log): Promise<void> {
  const { takenAt } = await restore(config, file, log);
  console.log(
    `Restored the backup of ${takenAt} into ${config.databaseUrl ? 'PostgreSQL' : config.dataDir}.`,
  );
}
