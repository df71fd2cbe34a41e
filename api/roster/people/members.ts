import { Prisma } from '../../generated/prisma/client.ts';
import { Refusal } from '../../platform/refusal.ts';
import { requireManagesPerson, requireNotStaff, seesPerson } from '../permissions.ts';
import { COURSES_COLUMN, type Person, type Role } from './person.ts';
import type { Transaction } from '../transaction.ts';

/** Someone on the roster, as stored. */
export interface Member extends Pick<Person, 'homeId' | 'courses'> {
  id: string;
  name: string;
  username: string;
  idNumber: string | null;
  email: string | null;
  active: boolean;
  canSignIn: boolean;
  /** To an account at the OpenID provider. */
  linked: boolean;
  /** Both are null unless their card is waiting to be printed. */
  cardSeed: string | null;
  cardSessionId: string | null;
  roles: Role[];
}

export const MOST_AT_ONCE = 20_000;

/** Keeps each statement short, since moves share the embedded database's one connection. */
export const PEOPLE_A_QUERY = 1000;

export const noSuchPerson = (): Refusal =>
  new Refusal('NOT_FOUND', 'There is no such person.', { reason: 'NO_SUCH_PERSON' });

export const idsOf = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);

export function distinctPeople(ids: readonly string[]): string[] {
  const distinct = [...new Set(ids)];
  if (distinct.length <= MOST_AT_ONCE) return distinct;
  throw new Refusal('BAD_INPUT', `At most ${MOST_AT_ONCE} people can be changed at once.`, {
    reason: 'TOO_MANY_PEOPLE',
    max: MOST_AT_ONCE,
  });
}

/** In the order given. Read under the roster's lock, so that nobody gains a role meanwhile. */
export async function visibleMembers(
  tx: Transaction,
  manager: Person,
  ids: readonly string[],
): Promise<Member[]> {
  const distinct = distinctPeople(ids);
  // One statement for up to 20,000 people, where Prisma would send one for each relation and join them here.
  const members = await tx.$queryRaw<Member[]>`
    SELECT id, name, username, "idNumber", email, "deactivatedAt" IS NULL AS active,
      "homeId", ${Prisma.raw(COURSES_COLUMN)},
      "passwordHash" IS NOT NULL OR "cardHash" IS NOT NULL OR subject IS NOT NULL AS "canSignIn",
      subject IS NOT NULL AS linked,
      CASE WHEN "cardHash" IS NOT NULL THEN "cardSeed" END AS "cardSeed",
      CASE WHEN "cardHash" IS NOT NULL THEN "cardSessionId" END AS "cardSessionId",
      ARRAY(SELECT role::text FROM "Membership" JOIN "Group" ON "Group".id = "groupId"
            WHERE "userId" = "User".id AND role IS NOT NULL) AS roles
    FROM unnest(${distinct}::text[]) WITH ORDINALITY AS asked (id, place) JOIN "User" USING (id)
    LEFT JOIN "Identity" ON "Identity"."userId" = id
    WHERE kind = 'MEMBER' ORDER BY place`;
  if (members.filter((member) => seesPerson(manager, member)).length < distinct.length) throw noSuchPerson();
  return members;
}

/** People whom the manager may put into a course or a section of their own, wherever their home is. */
export async function taughtMembers(tx: Transaction, manager: Person, ids: readonly string[]) {
  const members = await visibleMembers(tx, manager, ids);
  for (const member of members) requireNotStaff(manager, member);
  return members;
}

/** People whom the manager may change. */
export async function managedMembers(tx: Transaction, manager: Person, ids: readonly string[]) {
  const members = await visibleMembers(tx, manager, ids);
  for (const member of members) requireManagesPerson(manager, member);
  return members;
}

export async function managedMember(tx: Transaction, manager: Person, id: string): Promise<Member> {
  const [member] = await managedMembers(tx, manager, [id]);
  if (!member) throw noSuchPerson();
  return member;
}
