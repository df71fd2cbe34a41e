import type { Group } from '../../../generated/prisma/client.ts';
import { chunksOf } from '../../../platform/structures/collections.ts';
import { fold } from '../../../platform/text.ts';
import type { Transaction } from '../../transaction.ts';
import type { ListedPerson } from '../reading.ts';

export interface StoredPerson {
  id: string;
  name: string;
  nameKey: string;
  username: string;
  active: boolean;
  groupIds: string[];
}

/** As much of the roster as bears on one file. */
export interface Stored {
  groups: Group[];
  /** Oldest first. */
  people: StoredPerson[];
}

/** Keeps each statement short, since moves share the embedded database's one connection. */
const PEOPLE_A_QUERY = 500;

export async function loadStored(tx: Transaction, listed: ListedPerson[]): Promise<Stored> {
  const groups = await tx.group.findMany();
  const found = new Map<string, StoredPerson>();
  const withoutId = listed.filter(({ username }) => username === null);
  const stems = withoutId.map(({ usernameStem }) => usernameStem.replace(/\d+$/, ''));
  const related = await tx.$queryRaw<{ username: string }[]>`
    SELECT username FROM "User" WHERE kind = 'MEMBER' AND (
      "nameKey" IN (SELECT unnest(${withoutId.map(({ name }) => fold(name))}::text[]))
      OR rtrim(username, '0123456789') IN (SELECT unnest(${stems}::text[])))`;

  const usernames = [...listed, ...related].flatMap(({ username }) => username ?? []);
  for (const chunk of chunksOf(usernames, PEOPLE_A_QUERY)) {
    const people = await tx.$queryRaw<StoredPerson[]>`
      SELECT id, name, "nameKey", username, "deactivatedAt" IS NULL AS active,
        ARRAY(SELECT "groupId" FROM "Membership" WHERE "userId" = "User".id) AS "groupIds"
      FROM "User" WHERE kind = 'MEMBER' AND username = ANY(${chunk}::text[])`;
    for (const person of people) found.set(person.id, person);
  }
  return { groups, people: [...found.values()].sort((a, b) => (a.id < b.id ? -1 : 1)) };
}
