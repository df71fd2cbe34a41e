import type { Database } from '../platform/database.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Directory } from './directory.ts';
import { noSuchGroup } from './groups.ts';
import { noSuchPerson } from './people.ts';
import { requireManagesGroup, requireManagesPerson } from './permissions.ts';
import { isStaffRole, type Person } from './person.ts';
import { changeRoster, type Transaction } from './transaction.ts';

/** Call it last in any transaction that could remove an admin. */
export async function requireAnAdmin(tx: Transaction): Promise<void> {
  if (await tx.membership.findFirst({ where: { group: { role: 'ADMIN' }, user: { deactivatedAt: null } } }))
    return;
  throw new Refusal('CONFLICT', 'The last active admin cannot be removed.', { reason: 'LAST_ADMIN' });
}

/** For people who gain a staff role: a teacher who issued their sign-in must not gain it with them. */
export async function voidUntrustedCredentials(tx: Transaction, userIds: readonly string[]): Promise<void> {
  const untrusted = { id: { in: [...userIds] }, credentialTrusted: false };
  await tx.session.deleteMany({ where: { user: untrusted } });
  await tx.user.updateMany({ where: untrusted, data: { passwordHash: null, credentialTrusted: true } });
}

export class Memberships {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
  ) {}

  add(manager: Person, groupId: string, userId: string): Promise<void> {
    return this.change(manager, groupId, userId, async (tx, grantsStaffRole) => {
      await tx.membership.createMany({ data: { groupId, userId }, skipDuplicates: true });
      if (grantsStaffRole) await voidUntrustedCredentials(tx, [userId]);
    });
  }

  remove(manager: Person, groupId: string, userId: string): Promise<void> {
    return this.change(manager, groupId, userId, async (tx, grantsStaffRole) => {
      await tx.membership.deleteMany({ where: { groupId, userId } });
      if (grantsStaffRole) await requireAnAdmin(tx);
    });
  }

  private async change(
    manager: Person,
    groupId: string,
    userId: string,
    write: (tx: Transaction, grantsStaffRole: boolean) => Promise<void>,
  ): Promise<void> {
    await changeRoster(this.database, async (tx) => {
      const group = await tx.group.findUnique({ where: { id: groupId } });
      if (!group) throw noSuchGroup();
      const user = await tx.user.findFirst({
        where: { id: userId, kind: 'MEMBER' },
        select: { memberships: { select: { group: { select: { role: true } } } } },
      });
      if (!user) throw noSuchPerson();
      requireManagesGroup(manager, group);
      requireManagesPerson(manager, {
        roles: user.memberships.flatMap((membership) => membership.group.role ?? []),
      });
      await write(tx, isStaffRole(group.role));
    });
    await this.directory.changed([userId]);
  }
}
