import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { unzipSync } from 'fflate';
import { whenNotBusy } from '../../host/busy-files.ts';
import { emptyDatabaseFile } from '../../host/paths.ts';
import { DurableFS, syncPath, syncTree } from './durable-fs.ts';

const SETTINGS = {
  wal_sync_method: 'fsync',
  shared_buffers: '32MB',
  // Upkeep makes a checkpoint for each 16 MB of log, so little of it need be kept for reuse.
  min_wal_size: '32MB',
  max_wal_size: '64MB',
  // Smaller samples keep ANALYZE, which holds up moves, short.
  default_statistics_target: '10',
  TimeZone: 'UTC',
  // Leaves only the errors that PostgreSQL does not survive.
  log_min_messages: 'fatal',
};

/** Unpacked under another name, synced and then renamed, so that a crash never leaves half a database. */
function create(directory: string): void {
  const draft = `${directory}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  for (const [name, content] of Object.entries(unzipSync(fs.readFileSync(emptyDatabaseFile)))) {
    const path = join(draft, name);
    // PostgreSQL refuses a directory that others may read.
    fs.mkdirSync(name.endsWith('/') ? path : dirname(path), { recursive: true, mode: 0o700 });
    if (!name.endsWith('/')) whenNotBusy(() => fs.writeFileSync(path, content, { mode: 0o600 }));
  }
  syncTree(draft);
  whenNotBusy(() => fs.renameSync(draft, directory));
  syncPath(dirname(directory));
}

/** Opens the directory with fsync on, making it first if need be. After `onFatal`, PGlite only spins. */
export async function openPGlite(directory: string, onFatal: (message: string) => void): Promise<PGlite> {
  if (!fs.existsSync(directory)) create(directory);
  // PGlite would take the directory for a new one, and write over it.
  if (!fs.existsSync(join(directory, 'PG_VERSION'))) throw new Error('its file PG_VERSION is missing');
  // The caller holds the real lock. A crash can leave PostgreSQL's own empty, and then it would never start.
  fs.rmSync(join(directory, 'postmaster.pid'), { force: true });
  return PGlite.create({
    fs: new DurableFS(directory),
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      ...Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
    ],
    onStderr(line) {
      const fatal = /\b(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
      if (fatal) onFatal(fatal);
      return false;
    },
  });
}
