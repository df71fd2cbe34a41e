import { chmod, mkdir } from 'node:fs/promises';
import { type Socket, createServer } from 'node:net';
import { dirname } from 'node:path';
import { BaseBackups } from '../backup/base-backup.ts';
import { refusalIn } from '../platform/database/errors.ts';
import { listenAt, removeSocket } from '../platform/host/local-socket.ts';
import type { Platform } from '../platform/platform.ts';
import { rescue } from '../roster/sign-in/rescue.ts';
import { type ConsoleReply, type ConsoleRequest, consolePath, linesFrom, send } from './console-protocol.ts';

/** For the holder of the directory's lock. Returns what closes it. */
export async function openConsole(dataDir: string, platform: Platform): Promise<() => Promise<void>> {
  const { database, log } = platform;
  const backups = new BaseBackups(database.query);
  await backups.clear();

  function run({ command, operand }: ConsoleRequest, socket: Socket): Promise<string> {
    switch (command) {
      case 'resetPassword':
        return rescue(platform, operand);
      case 'startBackup':
        return backups.start(socket).then(() => '');
      case 'stopBackup':
        return backups.stop().then(() => '');
    }
  }

  async function answer(line: string, socket: Socket): Promise<ConsoleReply> {
    try {
      return { answer: await run(JSON.parse(line), socket) };
    } catch (error) {
      const refusal = refusalIn(error);
      if (!refusal) log.error({ err: error }, 'A console command failed');
      return { refused: refusal?.message ?? "The command failed. The server's log says why." };
    }
  }

  async function converse(socket: Socket): Promise<void> {
    try {
      for await (const line of linesFrom(socket)) send(socket, await answer(line, socket));
    } finally {
      await backups.release(socket);
    }
  }

  const server = createServer((socket) => {
    converse(socket.unref()).catch((err: unknown) => log.warn({ err }, 'A console command was cut off'));
  });

  // The directory keeps others out from before the socket exists.
  const file = consolePath(dataDir);
  await mkdir(dirname(file), { recursive: true });
  await chmod(dirname(file), 0o700);
  await removeSocket(file);
  return listenAt(server, file);
}
