import type { Platform } from '../platform/platform.ts';
import { Accounts } from './sign-in/accounts.ts';
import { ensureBuiltInGroups } from './groups/built-in-groups.ts';
import { Directory } from './people/directory.ts';
import { FirstAccount } from './sign-in/first-account.ts';
import { Groups } from './groups/groups.ts';
import { Importer } from './import/importer.ts';
import { discardStaged } from './import/plan/store.ts';
import { Memberships } from './groups/memberships.ts';
import { refreshNameKeys } from './people/name-keys.ts';
import { PasswordGuard } from './sign-in/password-guard.ts';
import { People } from './people/people.ts';
import { Sessions } from './sign-in/sessions.ts';
import { changeRoster } from './transaction.ts';

export type Roster = Awaited<ReturnType<typeof startRoster>>;

export async function startRoster(platform: Platform) {
  const { database } = platform;
  await ensureBuiltInGroups(database);
  await changeRoster(database, discardStaged);
  await refreshNameKeys(database);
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
