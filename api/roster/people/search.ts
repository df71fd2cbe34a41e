import type { Prisma } from '../../generated/prisma/client.ts';
import { searchKey } from '../../platform/text.ts';
import { placeIn, teaches } from '../course-access.ts';
import {
  detailsKnownTo,
  enrolledIn,
  groupsVisibleTo,
  managedBy,
  managesRoster,
  peopleVisibleTo,
  taughtBy,
} from '../permissions.ts';
import { hasRole, type Person, type Role } from './person.ts';
import { usernameKey } from './usernames.ts';

const MAX_WORDS = 8;

export interface PeopleFilter {
  readonly courseId?: string | null;
  readonly role?: Role | null;
  readonly groupId?: string | null;
  readonly search?: string | null;
  readonly active?: boolean | null;
  readonly canSignIn?: boolean | null;
  readonly cardUnprinted?: boolean | null;
}

const searchWords = (search: string | null | undefined): string[] =>
  (search ?? '')
    .split(/[\s\p{Cc},]+/u)
    .filter(Boolean)
    .slice(0, MAX_WORDS);

/** For lists that are searched in memory: whether a name holds every word. */
export function nameMatcher(search: string | null | undefined): (name: string) => boolean {
  const keys = searchWords(search).map(searchKey);
  return (name) => keys.every((key) => searchKey(name).includes(key));
}

/** Prisma hands `contains` to LIKE as it is, wildcards and all. */
const containing = (text: string) => ({ contains: text.replaceAll(/[\\%_]/g, String.raw`\$&`) });

/** A username, id number or e-mail is searched only where the viewer may read it, or searching would spell it out. */
function matching(viewer: Person, word: string): Prisma.UserWhereInput {
  const byName = { nameKey: containing(searchKey(word)) };
  if (!managesRoster(viewer)) return byName;
  const among = (others: Prisma.UserWhereInput) =>
    hasRole(viewer, 'ADMIN') ? {} : { OR: [{ id: viewer.id }, others] };
  const typed = containing(usernameKey(word));
  const byIds: Prisma.UserWhereInput[] = [
    { idNumber: { ...typed, mode: 'insensitive' } },
    // Under the C locale the database knows the case of ASCII letters only.
    { idNumber: containing(word.toUpperCase()) },
    { email: typed },
  ];
  return {
    OR: [
      byName,
      { AND: [{ username: typed }, among(taughtBy(viewer))] },
      { AND: [{ OR: byIds }, among(detailsKnownTo(viewer))] },
    ],
  };
}

const NO_SIGN_IN = { passwordHash: null, cardHash: null, identity: null };

export const CARD_UNPRINTED = { cardHash: { not: null }, cardSeed: { not: null } };

/** Only those who manage a person may know how they sign in. */
function bySignIn(
  viewer: Person,
  state: Prisma.UserWhereInput,
  wanted: boolean | null | undefined,
): Prisma.UserWhereInput {
  if (wanted == null) return {};
  if (!managesRoster(viewer)) return { id: { in: [] } };
  return { AND: [managedBy(viewer), wanted ? state : { NOT: state }] };
}

export function peopleWhere(viewer: Person, filter: PeopleFilter): Prisma.UserWhereInput {
  const { courseId, role, groupId, search, active, canSignIn, cardUnprinted } = filter;
  const mayAsk = courseId == null || teaches(viewer, courseId) || placeIn(viewer, courseId);
  return {
    AND: [
      mayAsk ? peopleVisibleTo(viewer) : { id: { in: [] } },
      courseId == null ? {} : enrolledIn(courseId),
      { deactivatedAt: active === false ? { not: null } : null },
      bySignIn(viewer, { NOT: NO_SIGN_IN }, canSignIn),
      bySignIn(viewer, CARD_UNPRINTED, cardUnprinted),
      role ? { memberships: { some: { group: { role } } } } : {},
      groupId == null ? {} : { memberships: { some: { groupId, group: groupsVisibleTo(viewer) } } },
      ...searchWords(search).map((word) => matching(viewer, word)),
    ],
  };
}
