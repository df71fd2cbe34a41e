import { existsSync } from 'node:fs';
import { systemClock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import { openDatabase } from '../platform/database.ts';
import { databaseDirectory } from '../platform/embedded/backend.ts';
import type { Log } from '../platform/log.ts';
import { StartupError } from '../platform/startup-error.ts';
import { rescue } from '../roster/rescue.ts';
import { resetThroughServer } from './console-socket.ts';

async function resetInDatabase(config: Config, username: string, log: Log): Promise<string> {
  const database = await openDatabase(config, log);
  return rescue({ database, clock: systemClock, log }, username).finally(database.close);
}

async function reset(config: Config, username: string, log: Log): Promise<string> {
  if (config.databaseUrl) return resetInDatabase(config, username, log);
  const password = await resetThroughServer(config.dataDir, username);
  if (password !== null) return password;
  if (existsSync(databaseDirectory(config.dataDir))) return resetInDatabase(config, username, log);
  throw new StartupError(`There is no database in ${config.dataDir}. Name the right one with --data-dir.`);
}

export async function resetPassword(config: Config, username: string, log: Log): Promise<void> {
  console.log(`The new password of ${username} is ${await reset(config, username, log)}`);
  console.log('They are signed out everywhere, and can change it once they have signed in.');
}
