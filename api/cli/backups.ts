import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { backUp } from '../backup/backup.ts';
import { restore } from '../backup/restore.ts';
import type { Config } from '../platform/config.ts';
import type { Log } from '../platform/log.ts';
import { exitOnSignals } from './signals.ts';

export async function takeBackup(config: Config, file: string, log: Log): Promise<void> {
  exitOnSignals();
  await backUp(config, file, log);
  const kilobytes = Math.ceil(statSync(file).size / 1000).toLocaleString('en');
  console.log(`Wrote ${resolve(file)} (${kilobytes} kB). It holds open hands and sign-ins: keep it private.`);
}

export async function restoreBackup(config: Config, file: string, log: Log): Promise<void> {
  const { takenAt } = await restore(config, file, log);
  console.log(
    `Restored the backup of ${takenAt} into ${config.databaseUrl ? 'PostgreSQL' : config.dataDir}.`,
  );
}
