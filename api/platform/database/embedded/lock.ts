import { randomBytes } from 'node:crypto';
import { closeSync, constants, openSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { whenNotBusy } from '../../host/busy-files.ts';
import { connectTo, listenAt, removeSocket } from '../../host/local-socket.ts';
import { StartupError } from '../../host/startup-error.ts';

type Release = () => Promise<void>;

/** libuv's flag for opening a file that Windows then shares with no one. Node passes it on, but does not name it. */
const UV_FS_O_EXLOCK = 0x1000_0000;

/** The lock is the file itself, so it holds by whatever name, drive letter or share the directory is reached. */
async function holdFile(locks: string): Promise<Release | null> {
  const flags = constants.O_RDWR | constants.O_CREAT | UV_FS_O_EXLOCK;
  try {
    const descriptor = whenNotBusy(() => openSync(join(locks, 'lock'), flags));
    return async () => closeSync(descriptor);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EBUSY') return null;
    throw error;
  }
}

/** Each contender listens first and looks for others second, so of two that race, at least one sees the other. */
async function holdSocket(locks: string): Promise<Release | null> {
  const mine = randomBytes(6).toString('hex');
  const holder = createServer((visitor) => visitor.destroy());
  const release = await listenAt(holder, join(locks, mine));
  let isAlone = false;
  try {
    for (const other of await readdir(locks)) {
      if (other === mine) continue;
      const living = await connectTo(join(locks, other));
      living?.destroy();
      if (living) return null;
      await removeSocket(join(locks, other));
    }
    isAlone = true;
    return release;
  } finally {
    if (!isAlone) await release();
  }
}

/** Two processes on one directory would corrupt it silently. The system frees the lock however its holder ends. */
export async function lockDirectory(dataDir: string): Promise<Release> {
  const locks = join(dataDir, 'locks');
  await mkdir(locks, { recursive: true, mode: 0o700 });
  const release = await (process.platform === 'win32' ? holdFile : holdSocket)(locks);
  if (release) return release;
  throw new StartupError(`Another Facedown is using ${dataDir}. Stop it, or set FACEDOWN_DATA_DIR.`);
}
