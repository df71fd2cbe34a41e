import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, symlink, unlink } from 'node:fs/promises';
import { type Server, type Socket, connect } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { scratchDirectory } from './scratch.ts';

/** macOS's limit on a socket's path, the lowest. A longer one is silently cut short. */
const LONGEST_PATH_BYTES = 103;

/** Calls `use` with an address for the socket file: a named pipe on Windows, a short alias for a long path. */
async function withAddress<Result>(file: string, use: (address: string) => Promise<Result>): Promise<Result> {
  if (process.platform === 'win32') {
    const identity = join(await realpath(dirname(file)), basename(file)).toLowerCase();
    return use(`\\\\.\\pipe\\facedown-${createHash('sha256').update(identity).digest('hex')}`);
  }
  if (Buffer.byteLength(file) <= LONGEST_PATH_BYTES) return use(file);
  const scratch = scratchDirectory(tmpdir().length < 60 ? tmpdir() : '/tmp');
  try {
    await symlink(dirname(file), join(scratch.path, 'd'));
    return await use(join(scratch.path, 'd', basename(file)));
  } finally {
    scratch.remove();
  }
}

/** Not `rm`, which stats it first: just after a socket's stat, Node 20 resolves no symlinks, and loads modules twice. */
export const removeSocket = (file: string): Promise<void> =>
  unlink(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });

/** Returns what stops the listening and removes the file. */
export async function listenAt(server: Server, file: string): Promise<() => Promise<void>> {
  await withAddress(file, (address) => once(server.listen(address), 'listening'));
  server.unref();
  return async () => {
    await removeSocket(file);
    server.close();
  };
}

/** Null when nobody listens there, as after a crash. */
export async function connectTo(file: string): Promise<Socket | null> {
  try {
    return await withAddress(file, async (address) => {
      const socket = connect(address);
      await once(socket, 'connect');
      return socket;
    });
  } catch (error) {
    if (/^(ENOENT|ECONNREFUSED|ENOTSOCK)$/.test((error as NodeJS.ErrnoException).code ?? '')) return null;
    throw error;
  }
}
