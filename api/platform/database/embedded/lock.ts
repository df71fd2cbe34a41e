import { randomBytes } from 'node:crypto';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { connectTo, listenAt } from '../../host/local-socket.ts';
import { StartupError } from '../../host/startup-error.ts';

/**
 * Two processes on one directory would corrupt it silently. The lock is a listening socket, which the system
 * closes however its process ends. Each contender listens first and looks for others second, so of two that
 * race, at least one sees the other. Returns the release.
 */
export async function lockDirectory(dataDir: string): Promise<() => Promise<void>> {
  const inUse = new StartupError(`Another Facedown is using ${dataDir}. Stop it, or set FACEDOWN_DATA_DIR.`);
  const locks = join(dataDir, 'locks');
  await mkdir(locks, { recursive: true, mode: 0o700 });

  // A Windows pipe leaves no file to find, and its name can be taken only once.
  const mine = process.platform === 'win32' ? 'lock' : randomBytes(6).toString('hex');
  const holder = createServer((visitor) => visitor.destroy());
  const release = await listenAt(holder, join(locks, mine)).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? inUse : error;
  });

  try {
    for (const other of await readdir(locks)) {
      if (other === mine) continue;
      const living = await connectTo(join(locks, other));
      living?.destroy();
      if (living) throw inUse;
      await rm(join(locks, other), { force: true });
    }
    return release;
  } catch (error) {
    await release();
    throw error;
  }
}
