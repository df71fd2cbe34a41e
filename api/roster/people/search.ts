import type { Prisma } from '../../generated/prisma/client.ts';
import { fold } from '../../platform/text.ts';
import { managesRoster, peopleVisibleTo } from '../permissions.ts';
import { hasRole, type Person, type Role, STAFF_ROLES } from './person.ts';

const MAX_WORDS = 8;

export interface PeopleFilter {
  readonly role?: Role | null;
  readonly groupId?: string | null;
  readonly search?: string | null;
  readonly active?: boolean | null;
  readonly canSignIn?: boolean | null;
}

/** Prisma hands `contains` to LIKE as it is, wildcards and all. */
export const searchWords = (search: string | null | undefined): string[] =>
  fold(search ?? '')
    .split(/[\s\p{Cc}]+/u)
    .filter(Boolean)
    .slice(0, MAX_WORDS)
    .map((word) => word.replaceAll(/[\\%_]/g, String.raw`\$&`));

/** A username, id number or e-mail is searched only where the viewer may read it, or searching would spell it out. */
function matching(viewer: Person, word: string): Prisma.UserWhereInput {
  const byName = { nameKey: { contains: word } };
  if (!managesRoster(viewer)) return byName;
  const readable = hasRole(viewer, 'ADMIN') ? {} : { OR: [{ id: viewer.id }, managedBy(viewer)] };
  const byIds: Prisma.UserWhereInput[] = [
    { username: { contains: word } },
    { idNumber: { contains: word, mode: 'insensitive' } },
    { email: { contains: word } },
  ];
  return { OR: [byName, { AND: [{ OR: byIds }, readable] }] };
}

/** Those whom a manager of the roster may change. */
export const managedBy = (manager: Person): Prisma.UserWhereInput =>
  hasRole(manager, 'ADMIN') ? {} : { memberships: { none: { group: { role: { in: [...STAFF_ROLES] } } } } };

function bySignIn(viewer: Person, canSignIn: boolean): Prisma.UserWhereInput {
  if (!managesRoster(viewer)) return { id: { in: [] } };
  const none = { passwordHash: null, cardHash: null };
  return { AND: [managedBy(viewer), canSignIn ? { NOT: none } : none] };
}

export function peopleWhere(viewer: Person, filter: PeopleFilter): Prisma.UserWhereInput {
  const { role, groupId, search, active, canSignIn } = filter;
  const mayAskForGroup = groupId == null || managesRoster(viewer) || viewer.groupIds.includes(groupId);
  return {
    AND: [
      mayAskForGroup ? peopleVisibleTo(viewer) : { id: { in: [] } },
      { deactivatedAt: active === false ? { not: null } : null },
      canSignIn == null ? {} : bySignIn(viewer, canSignIn),
      role ? { memberships: { some: { group: { role } } } } : {},
      groupId == null ? {} : { memberships: { some: { groupId } } },
      ...searchWords(search).map((word) => matching(viewer, word)),
    ],
  };
}
