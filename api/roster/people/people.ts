import type { Prisma } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database/database.ts';
import { newId } from '../../platform/ids.ts';
import { cleanLine, searchKey } from '../../platform/text.ts';
import { aboutGroup, audit, type Change } from '../audit.ts';
import type { Directory } from './directory.ts';
import { managedGroups } from '../groups/groups.ts';
import { managedMember, noSuchPerson } from './members.ts';
import { type GroupChanges, regroup } from '../groups/memberships.ts';
import { hashPassword } from '../sign-in/passwords.ts';
import { managesRoster, peopleVisibleTo } from '../permissions.ts';
import { hasRole, type Person } from './person.ts';
import { changeRoster } from '../transaction.ts';
import { cleanEmail, cleanIdNumber, cleanUsername, requireFreeUsername } from './usernames.ts';

export interface NewPerson {
  readonly username: string;
  readonly name: string;
  readonly idNumber?: string | null;
  readonly email?: string | null;
  readonly password?: string | null;
  readonly groupIds?: readonly string[] | null;
}

/** What is undefined stays as it is. Null clears an id number or an e-mail, and leaves the rest. */
export interface PersonChanges extends GroupChanges {
  readonly username?: string | null;
  readonly name?: string | null;
  readonly idNumber?: string | null;
  readonly email?: string | null;
}

const DETAIL_CHANGES = [
  ['name', 'PEOPLE_RENAMED'],
  ['username', 'USERNAME_CHANGED'],
  ['idNumber', 'ID_NUMBER_CHANGED'],
  ['email', 'EMAIL_CHANGED'],
] as const;

/** Checks and hashes before any transaction begins, since hashing is slow on purpose. */
export async function draftPerson({ username, name, idNumber, email, password, groupIds }: NewPerson) {
  const cleanName = cleanLine(name, 'name');
  return {
    id: newId(),
    username: cleanUsername(username),
    name: cleanName,
    nameKey: searchKey(cleanName),
    idNumber: cleanIdNumber(idNumber ?? null),
    email: cleanEmail(email ?? null),
    passwordHash: password == null ? null : await hashPassword(password),
    memberships: { create: [...new Set(groupIds)].map((groupId) => ({ groupId })) },
  } satisfies Prisma.UserUncheckedCreateInput;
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
      const details = {
        name,
        username: cleanUsername(changes.username ?? before.username),
        idNumber: changes.idNumber === undefined ? before.idNumber : cleanIdNumber(changes.idNumber),
        email: changes.email === undefined ? before.email : cleanEmail(changes.email),
      };
      if (details.username !== before.username) await requireFreeUsername(tx, details.username);
      await tx.user.update({
        where: { id },
        data: { ...details, nameKey: searchKey(name) },
        select: { id: true },
      });
      const changed = DETAIL_CHANGES.filter(([detail]) => details[detail] !== before[detail]);
      await audit(
        tx,
        manager,
        changed.map(([detail, action]) => ({ action, userIds: [id], previous: before[detail] })),
      );
      await regroup(tx, manager, id, changes);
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
