import type { Platform } from '../platform/platform.ts';
import { Accounts } from './accounts.ts';
import { ensureBuiltInGroups } from './built-in-groups.ts';
import { Directory } from './directory.ts';
import { FirstAccount } from './first-account.ts';
import { Groups } from './groups.ts';
import { Importer } from './import/importer.ts';
import { discardStaged } from './import/store.ts';
import { Memberships } from './memberships.ts';
import { PasswordGuard } from './password-guard.ts';
import { People } from './people.ts';
import { Sessions } from './sessions.ts';
import { changeRoster } from './transaction.ts';

export type Roster = Awaited<ReturnType<typeof startRoster>>;

export async function startRoster(platform: Platform) {
  const { database } = platform;
  await ensureBuiltInGroups(database);
  await changeRoster(database, discardStaged);
  const directory = new Directory(database);
  const sessions = new Sessions(platform, directory);
  return {
    directory,
    sessions,
    accounts: new Accounts(
      database,
      directory,
      sessions,
      new PasswordGuard(platform.limits),
      platform.limits.throttle('codeGuesses'),
    ),
    firstAccount: new FirstAccount(database),
    importer: new Importer(database, directory),
    people: new People(database, directory),
    groups: new Groups(database, directory),
    memberships: new Memberships(database, directory),
  };
}
