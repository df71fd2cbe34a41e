import type { Group } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database/database.ts';
import { aboutGroup, audit } from '../audit.ts';
import type { Directory } from '../people/directory.ts';
import { managedGroups } from './groups.ts';
import { idsOf, managedMembers } from '../people/members.ts';
import { isStaffRole, type Person } from '../people/person.ts';
import { requireAnAdmin, voidUntrustedCredentials } from '../people/staff.ts';
import { changeRoster, type Transaction } from '../transaction.ts';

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

/** The caller has checked that the manager may. Returns those who were not members yet. */
export async function join(tx: Transaction, manager: Person, group: Group, ids: string[]): Promise<string[]> {
  const userIds = idsOf(
    await tx.$queryRaw`
      INSERT INTO "Membership" ("groupId", "userId") SELECT ${group.id}, unnest(${ids}::text[])
      ON CONFLICT DO NOTHING RETURNING "userId" AS id`,
  );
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
  const userIds = idsOf(
    await tx.$queryRaw`
      DELETE FROM "Membership" WHERE "groupId" = ${group.id} AND "userId" = ANY(${ids}::text[])
      RETURNING "userId" AS id`,
  );
  if (group.role === 'ADMIN') await requireAnAdmin(tx);
  await audit(tx, manager, [{ action: 'MEMBERS_REMOVED', userIds, ...aboutGroup(group) }]);
  return userIds;
}

/** Changes the groups of one person whom the manager manages. */
export async function regroup(
  tx: Transaction,
  manager: Person,
  userId: string,
  { groupIds, joinGroupIds, leaveGroupIds }: GroupChanges,
): Promise<void> {
  const held = (await tx.membership.findMany({ where: { userId } })).map(({ groupId }) => groupId);
  const kept = (groupIds ?? held).filter((id) => !leaveGroupIds?.includes(id));
  const wanted = [...kept, ...(joinGroupIds ?? [])];
  const gained = wanted.filter((id) => !held.includes(id));
  const lost = held.filter((id) => !wanted.includes(id));
  for (const group of await managedGroups(tx, manager, gained)) await join(tx, manager, group, [userId]);
  for (const group of await managedGroups(tx, manager, lost)) await leave(tx, manager, group, [userId]);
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
      const ids = idsOf(await managedMembers(tx, manager, userIds));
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
