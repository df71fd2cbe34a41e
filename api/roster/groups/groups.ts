import type { Group } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database/database.ts';
import { newId } from '../../platform/ids.ts';
import { Refusal } from '../../platform/refusal.ts';
import { cleanLine, fold } from '../../platform/text.ts';
import { aboutGroup, audit } from '../audit.ts';
import { builtInRoleNamed } from './built-in-groups.ts';
import type { Directory } from '../people/directory.ts';
import { managedMembers } from '../people/members.ts';
import { groupsVisibleTo, requireManagesGroup } from '../permissions.ts';
import { isStaffRole, type Person, type Role } from '../people/person.ts';
import { requireAnAdmin, requireOwners, voidUntrustedCredentials } from '../people/staff.ts';
import { changeRoster, type Transaction } from '../transaction.ts';
import { requireCourse } from '../course-access.ts';

export const noSuchGroup = (): Refusal =>
  new Refusal('NOT_FOUND', 'There is no such group.', { reason: 'NO_SUCH_GROUP' });

export async function visibleGroups(
  tx: Transaction,
  viewer: Person,
  ids: readonly string[],
): Promise<Group[]> {
  const groups = await tx.group.findMany({
    where: { AND: [{ id: { in: [...ids] } }, groupsVisibleTo(viewer)] },
  });
  if (groups.length < new Set(ids).size) throw noSuchGroup();
  return groups;
}

export async function managedGroups(
  tx: Transaction,
  manager: Person,
  ids: readonly string[],
): Promise<Group[]> {
  const groups = await visibleGroups(tx, manager, ids);
  for (const group of groups) {
    if (group.courseId !== null) await requireCourse(tx, manager, group.courseId, 'own');
    requireManagesGroup(manager, group);
  }
  return groups;
}

export async function freeName(tx: Transaction, typedName: string, ownId: string, courseId: string | null) {
  const name = cleanLine(typedName, 'name');
  const nameKey = fold(name);
  if (
    builtInRoleNamed(name) ||
    (await tx.group.count({ where: { courseId, nameKey, id: { not: ownId } } }))
  ) {
    throw new Refusal('CONFLICT', `There is already a group called ${name}.`, {
      reason: 'GROUP_NAME_TAKEN',
      name,
    });
  }
  return { name, nameKey };
}

export class Groups {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
  ) {}

  async create(
    manager: Person,
    name: string,
    role: Role | null,
    courseId: string | null = null,
  ): Promise<string> {
    const id = newId();
    await changeRoster(this.database, async (tx) => {
      if (courseId !== null) await requireCourse(tx, manager, courseId, 'own');
      requireManagesGroup(manager, { role, courseId });
      const group = await tx.group.create({
        data: { id, role, courseId, ...(await freeName(tx, name, id, courseId)) },
      });
      await audit(tx, manager, [{ action: 'GROUP_CREATED', ...aboutGroup(group) }]);
    });
    return id;
  }

  /** What is undefined stays; a null role takes the role away. */
  update(
    manager: Person,
    id: string,
    { name, role }: { name?: string | null; role?: Role | null },
  ): Promise<void> {
    return this.change(manager, id, async (tx, before, memberIds) => {
      const named = await freeName(tx, name ?? before.name, id, before.courseId);
      const group = await tx.group.update({ where: { id }, data: { ...named, role } });
      requireManagesGroup(manager, group);
      if (group.name !== before.name) {
        await audit(tx, manager, [{ action: 'GROUP_RENAMED', ...aboutGroup(group), previous: before.name }]);
      }
      if (group.role === before.role) return;
      // It changes the roles of the members, who may be staff by another group.
      await managedMembers(tx, manager, memberIds);
      const voided = isStaffRole(group.role) ? [await voidUntrustedCredentials(tx, memberIds)] : [];
      await audit(tx, manager, [
        { action: 'GROUP_ROLE_SET', ...aboutGroup(group), previousRole: before.role },
        ...voided,
      ]);
    });
  }

  /** Its members stay on the roster. */
  delete(manager: Person, id: string): Promise<void> {
    return this.change(manager, id, async (tx, group, memberIds) => {
      if (group.role) await managedMembers(tx, manager, memberIds);
      await tx.group.delete({ where: { id } });
      await audit(tx, manager, [
        { action: 'MEMBERS_REMOVED', userIds: memberIds, ...aboutGroup(group) },
        { action: 'GROUP_DELETED', ...aboutGroup(group) },
      ]);
    });
  }

  private async change(
    manager: Person,
    id: string,
    write: (tx: Transaction, group: Group, memberIds: string[]) => Promise<void>,
  ): Promise<void> {
    const changed = await changeRoster(this.database, async (tx) => {
      const [group] = await managedGroups(tx, manager, [id]);
      if (!group) throw noSuchGroup();
      if (group.builtIn) {
        const message = 'A built-in group keeps its name and its role, and cannot be deleted.';
        throw new Refusal('FORBIDDEN', message, { reason: 'BUILT_IN_GROUP' });
      }
      const memberIds = (await tx.membership.findMany({ where: { groupId: id } })).map(
        ({ userId }) => userId,
      );
      await write(tx, group, memberIds);
      if (group.role === 'ADMIN') await requireAnAdmin(tx);
      if (group.role === 'TEACHER') await requireOwners(tx);
      return memberIds;
    });
    await this.directory.changed(changed);
  }
}
