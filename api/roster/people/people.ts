import type { Prisma } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database/database.ts';
import { newId } from '../../platform/ids.ts';
import { cleanLine, searchKey } from '../../platform/text.ts';
import { aboutGroup, audit, type Change } from '../audit.ts';
import type { Directory } from './directory.ts';
import { managedGroups } from '../groups/groups.ts';
import { enrol } from '../groups/enrolment.ts';
import { courseIdFor, requireCourse } from '../course-access.ts';
import { idsOf, managedMember, noSuchPerson, taughtMembers } from './members.ts';
import { type GroupChanges, regroup } from '../groups/memberships.ts';
import { hashPassword } from '../sign-in/passwords.ts';
import { peopleVisibleTo, seesPerson } from '../permissions.ts';
import { hasRole, type Person } from './person.ts';
import { changeRoster, type Transaction } from '../transaction.ts';
import { cleanEmail, cleanIdNumber, cleanUsername, requireFreeUsername } from './usernames.ts';
import { BUILT_IN_GROUPS } from '../groups/built-in-groups.ts';

export interface NewPerson {
  readonly username: string;
  readonly name: string;
  readonly idNumber?: string | null;
  readonly email?: string | null;
  readonly password?: string | null;
  readonly groupIds?: readonly string[] | null;
  /** Their home. */
  readonly courseId?: string | null;
}

/** What is undefined stays as it is. Null clears an id number or an e-mail, and leaves the rest. */
export interface PersonChanges extends GroupChanges {
  readonly username?: string | null;
  readonly name?: string | null;
  readonly idNumber?: string | null;
  readonly email?: string | null;
}

export const DETAIL_CHANGES = [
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

async function placeFor(tx: Transaction, manager: Person, { courseId, groupIds }: NewPerson) {
  const groups = await managedGroups(tx, manager, groupIds ?? []);
  const homeId = courseIdFor(courseId, groups);
  return { groups, home: homeId === null ? null : await requireCourse(tx, manager, homeId, 'own') };
}

export class People {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
  ) {}

  async create(manager: Person, input: NewPerson): Promise<string> {
    // Checked twice, since a wrong group is refused before a wrong name.
    const place = await placeFor(this.database.prisma, manager, input);
    // Whoever a course adds is a student, unless a group says what else they are.
    const students = place.home && !place.groups.some(({ role }) => role) ? [BUILT_IN_GROUPS.STUDENT.id] : [];
    const groupIds = [...(input.groupIds ?? []), ...students];
    const draft = await draftPerson({ ...input, groupIds });
    await changeRoster(this.database, async (tx) => {
      const { groups, home } = await placeFor(tx, manager, input);
      groups.push(...(await tx.group.findMany({ where: { id: { in: students } } })));
      await requireFreeUsername(tx, draft.username);
      await tx.user.create({
        data: { ...draft, homeId: home?.id, credentialTrusted: hasRole(manager, 'ADMIN') },
        select: { id: true },
      });
      const userIds = [draft.id];
      await audit(tx, manager, [
        { action: 'PEOPLE_CREATED', userIds },
        ...groups.map((group): Change => ({ action: 'MEMBERS_ADDED', userIds, ...aboutGroup(group) })),
      ]);
      if (home) await enrol(tx, manager, home, userIds);
    });
    await this.directory.changed([draft.id]);
    return draft.id;
  }

  async update(manager: Person, id: string, changes: PersonChanges): Promise<void> {
    const renamed = await changeRoster(this.database, async (tx) => {
      if (DETAIL_CHANGES.every(([detail]) => changes[detail] === undefined)) {
        await taughtMembers(tx, manager, [id]);
        await regroup(tx, manager, id, changes);
        return [];
      }
      const before = await managedMember(tx, manager, id);
      const name = cleanLine(changes.name ?? before.name, 'name');
      const details = {
        name,
        username: cleanUsername(changes.username ?? before.username),
        idNumber: changes.idNumber === undefined ? before.idNumber : cleanIdNumber(changes.idNumber),
        email: changes.email === undefined ? before.email : cleanEmail(changes.email),
      };
      const isNewUsername = details.username !== before.username;
      if (isNewUsername) await requireFreeUsername(tx, details.username);
      await tx.user.update({
        where: { id },
        data: { ...details, nameKey: searchKey(name), ...(isNewUsername && { usernameMadeUp: false }) },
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
    const others = idsOf(
      [...new Set(people)].filter((each) => each.id !== viewer.id && !seesPerson(viewer, each)),
    );
    if (others.length > 0) {
      const where = { AND: [{ id: { in: others } }, peopleVisibleTo(viewer)] };
      if ((await this.database.prisma.user.count({ where })) < others.length) throw noSuchPerson();
    }
    return people;
  }
}
