import type { Group } from '../../../generated/prisma/client.ts';
import { PEOPLE_A_QUERY } from '../../people/members.ts';
import type { Person, Role } from '../../people/person.ts';
import { managesPerson } from '../../permissions.ts';
import type { Transaction } from '../../transaction.ts';
import { nameWords } from './names.ts';

export type NamedGroup = Pick<Group, 'id' | 'name' | 'role' | 'builtIn' | 'courseId'> & { isNew?: boolean };
export type Known = Awaited<ReturnType<typeof loadKnown>>;
export type KnownPerson = Stored & { words: string[]; roles: Role[]; classes: string[]; isManaged: boolean };

type Stored = Pick<Person, 'id' | 'name' | 'active' | 'groupIds'> & {
  username: string;
  idNumber: string | null;
  email: string | null;
};

/** All that an import knows of the roster, oldest first. It is read a page at a time, so that moves get their turn. */
export async function loadKnown(tx: Transaction, manager: Person) {
  const groups = await tx.group.findMany({ where: { staged: false } });
  const groupById = new Map(groups.map((group) => [group.id, group]));
  const people: KnownPerson[] = [];
  for (;;) {
    const page = await tx.$queryRaw<Stored[]>`
      SELECT id, name, username, "idNumber", email, "deactivatedAt" IS NULL AS active,
        ARRAY(SELECT "groupId" FROM "Membership" WHERE "userId" = "User".id) AS "groupIds"
      FROM "User" WHERE kind = 'MEMBER' AND id > ${people.at(-1)?.id ?? ''}
        AND NOT EXISTS (SELECT FROM "StagedUser" WHERE "userId" = "User".id)
      ORDER BY id LIMIT ${PEOPLE_A_QUERY}`;
    for (const person of page) {
      const theirs = person.groupIds.flatMap((id) => groupById.get(id) ?? []);
      const roles = theirs.flatMap(({ role }) => role ?? []);
      const classes = theirs.flatMap(({ name, builtIn }) => (builtIn ? [] : name));
      const isManaged = managesPerson(manager, { roles, homeId: null, courses: [] });
      people.push({ ...person, words: nameWords(person.name), roles, classes, isManaged });
    }
    if (page.length < PEOPLE_A_QUERY) return { people, groups };
  }
}
