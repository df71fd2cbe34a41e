import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';

/** The first of the names that is on the PATH or in one of the other directories. */
export function findProgram(names: string[], otherDirectories: string[] = []): string | undefined {
  const directories = [...(process.env.PATH ?? '').split(delimiter), ...otherDirectories];
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => directories.map((path) => join(path, name + suffix))).find(existsSync);
}

export const findNginx = () => findProgram(['openssl']) && findProgram(['nginx'], ['/usr/sbin']);

export const findPython = () => findProgram(['python3']);

/** For programs that cannot be told to take any free port. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
