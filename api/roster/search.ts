import type { Prisma } from '../generated/prisma/client.ts';
import { fold } from '../platform/text.ts';
import { managesRoster, peopleVisibleTo } from './permissions.ts';
import { hasRole, type Person, type Role, STAFF_ROLES } from './person.ts';

const MAX_WORDS = 8;

export interface PeopleFilter {
  readonly role?: Role | null;
  readonly groupId?: string | null;
  readonly search?: string | null;
}

/** Prisma hands `contains` to LIKE as it is, wildcards and all. */
export const searchWords = (search: string | null | undefined): string[] =>
  fold(search ?? '')
    .split(/[\s\p{Cc}]+/u)
    .filter(Boolean)
    .slice(0, MAX_WORDS)
    .map((word) => word.replaceAll(/[\\%_]/g, String.raw`\$&`));

/** A username is searched only where the viewer may read it, or searching would spell it out. */
function matching(viewer: Person, word: string): Prisma.UserWhereInput {
  const byName = { nameKey: { contains: word } };
  if (!managesRoster(viewer)) return byName;
  const notStaff = { memberships: { none: { group: { role: { in: [...STAFF_ROLES] } } } } };
  const readable = hasRole(viewer, 'ADMIN') ? {} : { OR: [{ id: viewer.id }, notStaff] };
  return { OR: [byName, { username: { contains: word }, ...readable }] };
}

export function peopleWhere(viewer: Person, { role, groupId, search }: PeopleFilter): Prisma.UserWhereInput {
  const mayAskForGroup = groupId == null || managesRoster(viewer) || viewer.groupIds.includes(groupId);
  return {
    AND: [
      mayAskForGroup ? peopleVisibleTo(viewer) : { id: { in: [] } },
      { deactivatedAt: null },
      role ? { memberships: { some: { group: { role } } } } : {},
      groupId == null ? {} : { memberships: { some: { groupId } } },
      ...searchWords(search).map((word) => matching(viewer, word)),
    ],
  };
}
