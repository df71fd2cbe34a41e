import type { Prisma } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database/database.ts';
import { newId } from '../../platform/ids.ts';
import { cleanLine, fold } from '../../platform/text.ts';
import { aboutGroup, audit, type Change } from '../audit.ts';
import type { Directory } from './directory.ts';
import { managedGroups } from '../groups/groups.ts';
import { managedMember, noSuchPerson } from './members.ts';
import { join, leave } from '../groups/memberships.ts';
import { hashPassword } from '../sign-in/passwords.ts';
import { managesRoster, peopleVisibleTo } from '../permissions.ts';
import { hasRole, type Person } from './person.ts';
import { changeRoster, type Transaction } from '../transaction.ts';
import { cleanUsername, requireFreeUsername } from './usernames.ts';

export interface NewPerson {
  readonly username: string;
  readonly name: string;
  readonly password?: string | null;
  readonly groupIds?: readonly string[] | null;
}

/** What is null or undefined stays as it is. */
export interface PersonChanges {
  readonly username?: string | null;
  readonly name?: string | null;
  readonly groupIds?: readonly string[] | null;
}

/** Checks and hashes before any transaction begins, since hashing is slow on purpose. */
export async function draftPerson({ username, name, password, groupIds }: NewPerson) {
  const cleanName = cleanLine(name, 'name');
  return {
    id: newId(),
    username: cleanUsername(username),
    name: cleanName,
    nameKey: fold(cleanName),
    passwordHash: password == null ? null : await hashPassword(password),
    memberships: { create: [...new Set(groupIds)].map((groupId) => ({ groupId })) },
  } satisfies Prisma.UserUncheckedCreateInput;
}

async function regroup(
  tx: Transaction,
  manager: Person,
  userId: string,
  wanted: readonly string[],
): Promise<void> {
  const held = (await tx.membership.findMany({ where: { userId } })).map(({ groupId }) => groupId);
  const gained = await managedGroups(
    tx,
    manager,
    wanted.filter((id) => !held.includes(id)),
  );
  const lost = await managedGroups(
    tx,
    manager,
    held.filter((id) => !wanted.includes(id)),
  );
  for (const group of gained) await join(tx, manager, group, [userId]);
  for (const group of lost) await leave(tx, manager, group, [userId]);
}

export class People {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
  ) {}

  async create(manager: Person, input: NewPerson): Promise<string> {
    // Checked twice, since a wrong group is refused before a wrong name.
    await managedGroups(this.database.prisma, manager, input.groupIds ?? []);
    const draft = await draftPerson(input);
    await changeRoster(this.database, async (tx) => {
      const groups = await managedGroups(tx, manager, input.groupIds ?? []);
      await requireFreeUsername(tx, draft.username);
      await tx.user.create({
        data: { ...draft, credentialTrusted: hasRole(manager, 'ADMIN') },
        select: { id: true },
      });
      const userIds = [draft.id];
      await audit(tx, manager, [
        { action: 'PEOPLE_CREATED', userIds },
        ...groups.map((group): Change => ({ action: 'MEMBERS_ADDED', userIds, ...aboutGroup(group) })),
      ]);
    });
    await this.directory.changed([draft.id]);
    return draft.id;
  }

  async update(manager: Person, id: string, changes: PersonChanges): Promise<void> {
    const renamed = await changeRoster(this.database, async (tx) => {
      const before = await managedMember(tx, manager, id);
      const name = cleanLine(changes.name ?? before.name, 'name');
      const username = cleanUsername(changes.username ?? before.username);
      const userIds = [id];
      if (name !== before.name)
        await audit(tx, manager, [{ action: 'PEOPLE_RENAMED', userIds, previous: before.name }]);
      if (username !== before.username) {
        await requireFreeUsername(tx, username);
        await audit(tx, manager, [{ action: 'USERNAME_CHANGED', userIds, previous: before.username }]);
      }
      await tx.user.update({
        where: { id },
        data: { name, nameKey: fold(name), username },
        select: { id: true },
      });
      if (changes.groupIds) await regroup(tx, manager, id, changes.groupIds);
      return name === before.name ? [] : [{ id, previousName: before.name }];
    });
    await this.directory.changed([id], renamed);
  }

  /** The people with these ids, in order. Refuses unless each is active and the viewer may see them. */
  async seatable(viewer: Person, ids: readonly string[]): Promise<Person[]> {
    const people = await Promise.all(
      ids.map(async (id) => {
        const person = await this.directory.get(id);
        if (!person?.active || person.kind !== 'MEMBER') throw noSuchPerson();
        return person;
      }),
    );
    const others = [...new Set(ids)].filter((id) => id !== viewer.id);
    if (others.length > 0 && !managesRoster(viewer)) {
      const where = { AND: [{ id: { in: others } }, peopleVisibleTo(viewer)] };
      if ((await this.database.prisma.user.count({ where })) < others.length) throw noSuchPerson();
    }
    return people;
  }
}
