// Only one process may open the embedded database, so a command asks the running server instead.
// A request is one line of JSON, and so is its reply.
import { chmod, mkdir, rm } from 'node:fs/promises';
import { type Socket, createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { refusalIn } from '../platform/database-errors.ts';
import { connectTo, listenAt } from '../platform/local-socket.ts';
import type { Log } from '../platform/log.ts';
import { StartupError } from '../platform/startup-error.ts';

type Request = { resetPassword: string };
type Reply = { password: string } | { refused: string };

export const consolePath = (dataDir: string): string => join(dataDir, 'console', 'socket');

async function receive<Message>(socket: Socket): Promise<Message> {
  for await (const line of createInterface({ input: socket })) return JSON.parse(line);
  throw new StartupError('The connection to the server closed early. Try again.');
}

/** For the holder of the directory's lock. Returns what closes it. */
export async function openConsole(
  dataDir: string,
  resetPassword: (username: string) => Promise<string>,
  log: Log,
): Promise<() => Promise<void>> {
  async function answer(socket: Socket): Promise<Reply> {
    try {
      return { password: await resetPassword((await receive<Request>(socket)).resetPassword) };
    } catch (error) {
      const refusal = refusalIn(error);
      if (!refusal) log.error({ err: error }, 'A console command failed');
      return { refused: refusal?.message ?? "The command failed. The server's log says why." };
    }
  }
  const server = createServer((socket) => {
    socket.unref().on('error', () => {});
    void answer(socket).then((reply) => socket.end(`${JSON.stringify(reply)}\n`));
  });

  // The directory keeps others out from before the socket exists.
  const file = consolePath(dataDir);
  await mkdir(dirname(file), { recursive: true });
  await chmod(dirname(file), 0o700);
  await rm(file, { force: true });
  return listenAt(server, file);
}

/** The new password, or null if no server runs on the directory. */
export async function resetThroughServer(dataDir: string, username: string): Promise<string | null> {
  const socket = await connectTo(consolePath(dataDir)).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EACCES' ? new StartupError(`Only the owner of ${dataDir} may do this.`) : error;
  });
  if (!socket) return null;
  socket.write(`${JSON.stringify({ resetPassword: username } satisfies Request)}\n`);
  const reply = await receive<Reply>(socket).finally(() => socket.destroy());
  if ('refused' in reply) throw new StartupError(reply.refused);
  return reply.password;
}
