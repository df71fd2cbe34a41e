import { existsSync } from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { lockDirectory } from './lock.ts';

type Release = (options?: { discardIfNew: boolean }) => Promise<void>;

/** Locks the data directory. The release can take away a database, or half of one, that was made meanwhile. */
export async function claim(dataDir: string, database: string): Promise<Release> {
  const hadDirectory = existsSync(dataDir);
  const unlock = await lockDirectory(dataDir);
  const hadDatabase = existsSync(database);

  return async (options) => {
    if (hadDatabase || !options?.discardIfNew) return unlock();
    for (const path of [database, `${database}.new`]) await rm(path, { recursive: true, force: true });
    await unlock();
    // Only while they are empty: another process may have come meanwhile.
    const folders = [join(dataDir, 'locks'), ...(hadDirectory ? [] : [dataDir])];
    for (const folder of folders) await rmdir(folder).catch(() => {});
  };
}
