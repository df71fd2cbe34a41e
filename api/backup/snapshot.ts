import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { databaseDirectory } from '../platform/embedded/backend.ts';
import { StartupError } from '../platform/startup-error.ts';

const ATTEMPTS = 10;
const LOG = 'pg_wal';

/** Files may vanish under it, as the database is in use. */
async function copyTree(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    if (entry.name === LOG) continue;
    const copy = entry.isDirectory() ? copyTree : copyFile;
    await copy(join(from, entry.name), join(to, entry.name)).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
  }
}

/**
 * Copies the embedded database, running or not, without holding up a move. This is PostgreSQL's base backup:
 * the data files first and the write-ahead log last, so that opening the copy replays it to one instant.
 * A checkpoint in between may have discarded some of that log. It changes pg_control, and the copy is made again.
 */
export async function snapshot(dataDir: string, copyDir: string): Promise<void> {
  const [from, to] = [databaseDirectory(dataDir), databaseDirectory(copyDir)];
  const control = join(from, 'global', 'pg_control');
  if (!existsSync(control)) throw new StartupError(`There is no database in ${dataDir}.`);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const before = await readFile(control);
    await copyTree(from, to);
    await copyTree(join(from, LOG), join(to, LOG));
    if (before.equals(await readFile(control))) return;
    await rm(to, { recursive: true });
  }
  throw new StartupError('The database changes too fast to be copied. Try again at a quieter moment.');
}
