import { existsSync } from 'node:fs';
import { databaseDirectory } from '../platform/host/paths.ts';
import { connectTo } from '../platform/host/local-socket.ts';
import { StartupError } from '../platform/host/startup-error.ts';
import { type ConsoleCommand, type ConsoleReply, consolePath, linesFrom, send } from './console-protocol.ts';

export interface ConsoleClient {
  ask(command: ConsoleCommand, operand?: string): Promise<string>;
  close(): void;
}

/** Null if no server runs on the embedded database, which the caller may then open itself. */
export async function connectToConsole(dataDir: string): Promise<ConsoleClient | null> {
  const socket = await connectTo(consolePath(dataDir)).catch((error: NodeJS.ErrnoException) => {
    throw /^(EACCES|EPERM)$/.test(error.code ?? '')
      ? new StartupError(`Only the owner of ${dataDir} may do this.`)
      : error;
  });
  if (!socket) {
    if (existsSync(databaseDirectory(dataDir))) return null;
    throw new StartupError(`There is no database in ${dataDir}. Name the right one with --data-dir.`);
  }
  const replies = linesFrom(socket);
  return {
    async ask(command, operand = '') {
      send(socket, { command, operand });
      const { value: line } = await replies.next().catch(() => ({ value: undefined }));
      if (!line) throw new StartupError('The connection to the server closed early. Try again.');
      const reply: ConsoleReply = JSON.parse(line);
      if ('refused' in reply) throw new StartupError(reply.refused);
      return reply.answer;
    },
    close: () => void socket.destroy(),
  };
}
