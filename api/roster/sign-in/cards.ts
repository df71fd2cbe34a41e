import type { Database } from '../../platform/database/database.ts';
import { chunksOf, groupBy } from '../../platform/structures/collections.ts';
import { distinctPeople, idsOf, managedMembers, PEOPLE_A_QUERY } from '../people/members.ts';
import type { Person } from '../people/person.ts';
import { CARD_UNPRINTED } from '../people/search.ts';
import { groupsVisibleTo, managedBy, NOT_ARCHIVED } from '../permissions.ts';
import { changeRoster } from '../transaction.ts';
import { CARD_SEEN, cardCodeOf, cardHashOf } from './card-codes.ts';
import type { Viewer } from './sessions.ts';

export interface SignInCard {
  readonly userId: string;
  readonly name: string;
  readonly username: string;
  readonly classes: readonly string[];
  readonly code: string;
}

/** A manager, with the token of their session. */
export interface Issuer extends Viewer {
  readonly token: string;
}

export interface Holder {
  readonly id: string;
  readonly name: string;
  readonly username: string | null;
  readonly cardSeed: string | null;
}

/** 9A comes before 10A. */
const { compare } = new Intl.Collator('en', { numeric: true });

export async function withClasses({ prisma }: Database, viewer: Person, holders: readonly Holder[]) {
  const memberships = [];
  for (const ids of chunksOf(idsOf(holders), PEOPLE_A_QUERY)) {
    memberships.push(
      ...(await prisma.membership.findMany({
        where: {
          userId: { in: ids },
          group: { builtIn: false, AND: [groupsVisibleTo(viewer), NOT_ARCHIVED] },
        },
        select: { userId: true, group: { select: { name: true } } },
      })),
    );
  }
  const byPerson = groupBy(memberships, ({ userId }) => userId);
  return holders.map((holder) => ({
    ...holder,
    classes: (byPerson.get(holder.id) ?? []).map(({ group }) => group.name).sort(compare),
  }));
}

export const cardOf = (
  { id, name, username, classes, cardSeed }: Holder & { classes: string[] },
  { token }: Issuer,
): SignInCard => ({
  userId: id,
  name,
  username: username ?? '',
  classes,
  code: cardCodeOf(cardSeed ?? '', token),
});

/** The cards that this session made and has not marked as printed, as they are handed out: by class, then by name. */
export async function cardsToPrint(database: Database, issuer: Issuer, first: number) {
  const holders = await database.prisma.user.findMany({
    where: { ...CARD_UNPRINTED, ...managedBy(issuer), cardSessionId: issuer.sessionId, deactivatedAt: null },
    select: { id: true, name: true, username: true, cardSeed: true },
  });
  const sorted = (first === 0 ? [] : await withClasses(database, issuer, holders)).sort(
    (a, b) =>
      Number(a.classes.length === 0) - Number(b.classes.length === 0) ||
      compare(a.classes.join(), b.classes.join()) ||
      compare(a.name, b.name),
  );
  return {
    totalCount: holders.length,
    nodes: sorted.slice(0, first).map((holder) => cardOf(holder, issuer)),
  };
}

/** By code, so that an old page cannot vouch for a newer card. Returns the codes that no longer sign in. */
export async function markPrinted(
  database: Database,
  manager: Person,
  codes: readonly string[],
): Promise<string[]> {
  const outdated: string[] = [];
  for (const chunk of chunksOf(distinctPeople(codes), PEOPLE_A_QUERY)) {
    const where = { cardHash: { in: chunk.map(cardHashOf) }, ...managedBy(manager) };
    const marked = await changeRoster(database, (tx) =>
      tx.user.updateManyAndReturn({ where, data: CARD_SEEN, select: { cardHash: true } }),
    );
    const current = new Set(marked.map(({ cardHash }) => cardHash));
    outdated.push(...chunk.filter((code) => !current.has(cardHashOf(code))));
  }
  return outdated;
}

/** For cards that were printed in a session that is gone. Returns how many were still unmarked. */
export const markPrintedFor = (
  database: Database,
  manager: Person,
  userIds: readonly string[],
): Promise<number> =>
  changeRoster(database, async (tx) => {
    const where = { id: { in: idsOf(await managedMembers(tx, manager, userIds)) }, ...CARD_UNPRINTED };
    return (await tx.user.updateMany({ where, data: CARD_SEEN })).count;
  });
