import { systemClock } from '../platform/clock.ts';
import type { Config } from '../platform/host/config.ts';
import { openDatabase } from '../platform/database/database.ts';
import type { Log } from '../platform/log.ts';
import { rescue } from '../roster/sign-in/rescue.ts';
import { connectToConsole } from './console-client.ts';

async function reset(config: Config, username: string, log: Log): Promise<string> {
  const server = config.databaseUrl ? null : await connectToConsole(config.dataDir);
  if (server) return server.ask('resetPassword', username).finally(server.close);
  const database = await openDatabase(config, log);
  return rescue({ database, clock: systemClock, log }, username).finally(database.close);
}

export async function resetPassword(config: Config, username: string, log: Log): Promise<void> {
  console.log(`The new password of ${username} is ${await reset(config, username, log)}`);
  console.log('They are signed out everywhere, and can change it once they have signed in.');
}
