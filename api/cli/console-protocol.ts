// Only one process may open the embedded database, so a command asks the running server instead.
// A request is one line of JSON, and so is its reply.
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export type ConsoleCommand = 'resetPassword' | 'startBackup' | 'stopBackup';
export type ConsoleRequest = { command: ConsoleCommand; operand: string };
export type ConsoleReply = { answer: string } | { refused: string };

export const consolePath = (dataDir: string): string => join(dataDir, 'console', 'socket');

export const send = (socket: Socket, message: ConsoleRequest | ConsoleReply): void =>
  void socket.write(`${JSON.stringify(message)}\n`);

/** Ends when the socket closes, however it does. */
export function linesFrom(socket: Socket): AsyncIterableIterator<string> {
  const lines = createInterface({ input: socket }).on('error', () => {});
  socket.on('error', () => {}).on('close', () => lines.close());
  return lines[Symbol.asyncIterator]();
}
