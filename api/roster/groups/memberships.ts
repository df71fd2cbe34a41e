import type { Group } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database/database.ts';
import { aboutGroup, audit } from '../audit.ts';
import type { Directory } from '../people/directory.ts';
import { managedGroups } from './groups.ts';
import { idsOf, managedMembers, taughtMembers } from '../people/members.ts';
import { isStaffRole, type Person } from '../people/person.ts';
import { requireAnAdmin, requireOwners, voidUntrustedCredentials } from '../people/staff.ts';
import { changeRoster, type Transaction } from '../transaction.ts';
import { groupsVisibleTo } from '../permissions.ts';
import { enrol } from './enrolment.ts';

export interface Move {
  readonly userIds: readonly string[];
  readonly fromGroupId?: string | null;
  readonly toGroupId?: string | null;
}

/** How many people both left and joined, only joined, and only left. */
export interface Moved {
  readonly moved: number;
  readonly added: number;
  readonly removed: number;
}

export interface GroupChanges {
  /** All their groups from now on. */
  readonly groupIds?: readonly string[] | null;
  readonly joinGroupIds?: readonly string[] | null;
  readonly leaveGroupIds?: readonly string[] | null;
}

/** A course arranges its sections as it likes. Any other group changes the person, which is for their home to do. */
const membersFor = (tx: Transaction, manager: Person, groups: readonly Group[], ids: readonly string[]) =>
  (groups.every(({ courseId }) => courseId !== null) ? taughtMembers : managedMembers)(tx, manager, ids);

/** The caller has checked that the manager may. Returns those who were not members yet. A section enrols them. */
export async function join(tx: Transaction, manager: Person, group: Group, ids: string[]): Promise<string[]> {
  // One statement takes up to 20,000 people while moves wait, and createMany would look at each.
  const userIds = idsOf(
    await tx.$queryRaw`
      INSERT INTO "Membership" ("groupId", "userId") SELECT ${group.id}, unnest(${ids}::text[])
      ON CONFLICT DO NOTHING RETURNING "userId" AS id`,
  );
  if (group.courseId !== null)
    await enrol(tx, manager, await tx.course.findUniqueOrThrow({ where: { id: group.courseId } }), ids);
  const voided = isStaffRole(group.role) ? [await voidUntrustedCredentials(tx, userIds)] : [];
  await audit(tx, manager, [{ action: 'MEMBERS_ADDED', userIds, ...aboutGroup(group) }, ...voided]);
  return userIds;
}

/** The caller has checked that the manager may. Returns those who were members. */
export async function leave(
  tx: Transaction,
  manager: Person,
  group: Group,
  ids: string[],
): Promise<string[]> {
  // Prisma cannot return deleted rows.
  const userIds = idsOf(
    await tx.$queryRaw`
      DELETE FROM "Membership" WHERE "groupId" = ${group.id} AND "userId" = ANY(${ids}::text[])
      RETURNING "userId" AS id`,
  );
  if (group.role === 'ADMIN') await requireAnAdmin(tx);
  if (group.role === 'TEACHER') await requireOwners(tx);
  await audit(tx, manager, [{ action: 'MEMBERS_REMOVED', userIds, ...aboutGroup(group) }]);
  return userIds;
}

/** Changes the groups of one person. Those that are hidden from the manager stay. */
export async function regroup(
  tx: Transaction,
  manager: Person,
  userId: string,
  { groupIds, joinGroupIds, leaveGroupIds }: GroupChanges,
): Promise<void> {
  const held = (await tx.membership.findMany({ where: { userId, group: groupsVisibleTo(manager) } })).map(
    ({ groupId }) => groupId,
  );
  const kept = (groupIds ?? held).filter((id) => !leaveGroupIds?.includes(id));
  const wanted = [...kept, ...(joinGroupIds ?? [])];
  const gained = wanted.filter((id) => !held.includes(id));
  const lost = held.filter((id) => !wanted.includes(id));
  const joined = await managedGroups(tx, manager, gained);
  const left = await managedGroups(tx, manager, lost);
  await membersFor(tx, manager, [...joined, ...left], [userId]);
  for (const group of joined) await join(tx, manager, group, [userId]);
  for (const group of left) await leave(tx, manager, group, [userId]);
}

export class Memberships {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
  ) {}

  async add(manager: Person, groupId: string, userId: string): Promise<void> {
    await this.move(manager, { userIds: [userId], toGroupId: groupId });
  }

  async remove(manager: Person, groupId: string, userId: string): Promise<void> {
    await this.move(manager, { userIds: [userId], fromGroupId: groupId });
  }

  /** Takes people out of one group and puts them in another, or does either alone. */
  async move(manager: Person, { userIds, fromGroupId, toGroupId }: Move): Promise<Moved> {
    const { added, removed } = await changeRoster(this.database, async (tx) => {
      const groups = await managedGroups(tx, manager, [fromGroupId ?? [], toGroupId ?? []].flat());
      const ids = idsOf(await membersFor(tx, manager, groups, userIds));
      const to = groups.find(({ id }) => id === toGroupId);
      const from = groups.find(({ id }) => id === fromGroupId && id !== toGroupId);
      return {
        added: to ? await join(tx, manager, to, ids) : [],
        removed: from ? await leave(tx, manager, from, ids) : [],
      };
    });
    const changed = [...new Set([...added, ...removed])];
    await this.directory.changed(changed);
    const moved = added.length + removed.length - changed.length;
    return { moved, added: added.length - moved, removed: removed.length - moved };
  }
}
