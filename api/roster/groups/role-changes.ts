import type { Database } from '../../platform/database/database.ts';
import { chunksOf } from '../../platform/structures/collections.ts';
import { distinctPeople, idsOf, PEOPLE_A_QUERY } from '../people/members.ts';
import { isStaffRole, type Person, type Role } from '../people/person.ts';
import { managedBy, peopleVisibleTo } from '../permissions.ts';
import { UNTRUSTED_SIGN_IN } from '../people/staff.ts';
import { managedGroups } from './groups.ts';

export interface RoleCount {
  readonly role: Role;
  readonly count: number;
}

/** What a change of groups would do besides, so that it can be said before it is done. */
export interface RoleChanges {
  readonly gained: RoleCount[];
  readonly lost: RoleCount[];
  readonly signInVoidedIds: string[];
}

const counted = (roles: Role[]): RoleCount[] =>
  [...new Set(roles)].sort().map((role) => ({ role, count: roles.filter((each) => each === role).length }));

const rolesOf = (groups: { role: Role | null }[]): Role[] => [
  ...new Set(groups.flatMap(({ role }) => role ?? [])),
];

async function roleChanges(
  { prisma }: Database,
  manager: Person,
  userIds: readonly string[],
  granted: Role[],
  leaveGroupIds: readonly string[],
): Promise<RoleChanges> {
  const [gained, lost, signInVoidedIds]: [Role[], Role[], string[]] = [[], [], []];
  for (const chunk of chunksOf(userIds, PEOPLE_A_QUERY)) {
    const where = { AND: [{ id: { in: chunk } }, peopleVisibleTo(manager), managedBy(manager)] };
    const memberships = { where: { group: { role: { not: null } } }, select: { group: true } };
    for (const person of await prisma.user.findMany({ where, select: { memberships } })) {
      const groups = person.memberships.map(({ group }) => group);
      const before = rolesOf(groups);
      const after = [...rolesOf(groups.filter(({ id }) => !leaveGroupIds.includes(id))), ...granted];
      gained.push(...granted.filter((role) => !before.includes(role)));
      lost.push(...before.filter((role) => !after.includes(role)));
    }
    if (!granted.some(isStaffRole)) continue;
    const voided = await prisma.user.findMany({
      where: { ...where, ...UNTRUSTED_SIGN_IN },
      select: { id: true },
    });
    signInVoidedIds.push(...idsOf(voided));
  }
  return { gained: counted(gained), lost: counted(lost), signInVoidedIds };
}

export async function ofMemberships(
  database: Database,
  manager: Person,
  userIds: readonly string[],
  joinGroupIds: readonly string[],
  leaveGroupIds: readonly string[],
): Promise<RoleChanges> {
  const granted = rolesOf(await managedGroups(database.prisma, manager, joinGroupIds));
  return roleChanges(database, manager, distinctPeople(userIds), granted, leaveGroupIds);
}

/** Deleting a group does the same as giving it no role. */
export async function ofGroupRole(
  database: Database,
  manager: Person,
  groupId: string,
  role: Role | null,
): Promise<RoleChanges> {
  await managedGroups(database.prisma, manager, [groupId]);
  const members = await database.prisma.membership.findMany({ where: { groupId } });
  const userIds = members.map(({ userId }) => userId);
  return roleChanges(database, manager, userIds, rolesOf([{ role }]), [groupId]);
}
