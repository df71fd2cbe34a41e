import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { chunksOf } from '../../platform/structures/collections.ts';
import { searchKey } from '../../platform/text.ts';
import { audit } from '../audit.ts';
import type { Directory } from './directory.ts';
import { distinctPeople, idsOf, managedMembers, type Member, PEOPLE_A_QUERY } from './members.ts';
import { hasRole, type Person } from './person.ts';
import { requireAnAdmin, requireOwners } from './staff.ts';
import { changeRoster, type Transaction } from '../transaction.ts';

export const ERASED_NAME = 'Anonymous';

export const ERASED_A_STEP = 50;

/** Removes names from what a higher layer stores. What it returns is called after the commit. */
export type Forget = (
  tx: Transaction,
  people: readonly { id: string; name: string }[],
) => Promise<() => Promise<void>>;

/** Deactivating, restoring and erasing. */
export class Removals {
  constructor(
    private readonly platform: Platform,
    private readonly directory: Directory,
    private readonly forgetters: readonly Forget[],
  ) {}

  /** Returns how many people it changed. Those restored sign in as before, but no old session comes back. */
  async setActive(manager: Person, userIds: readonly string[], active: boolean): Promise<number> {
    const changed = await changeRoster(this.platform.database, async (tx) => {
      const ids = idsOf(
        (await managedMembers(tx, manager, userIds)).filter((each) => each.active !== active),
      );
      await tx.user.updateMany({
        where: { id: { in: ids } },
        data: { deactivatedAt: active ? null : this.now() },
      });
      await tx.session.deleteMany({ where: { userId: { in: ids } } });
      await audit(tx, manager, [{ action: active ? 'PEOPLE_RESTORED' : 'PEOPLE_DEACTIVATED', userIds: ids }]);
      await requireAnAdmin(tx);
      await requireOwners(tx);
      return ids;
    });
    await this.directory.changed(changed);
    return changed.length;
  }

  async erase(manager: Person, id: string): Promise<void> {
    await this.eraseThose(manager, (tx) => managedMembers(tx, manager, [id]));
  }

  /** Returns how many it erased. It goes in steps, with moves in between. */
  async eraseMany(manager: Person, userIds: readonly string[]): Promise<number> {
    // With the manager left, so is an admin: no later step is refused for want of one.
    if (userIds.includes(manager.id)) {
      throw new Refusal('FORBIDDEN', 'You cannot erase yourself together with others.', {
        reason: 'ERASING_SELF',
      });
    }
    const remaining = async (tx: Transaction, ids: string[]) => {
      const where = { id: { in: ids }, kind: 'ERASED' } as const;
      const gone = new Set(idsOf(await tx.user.findMany({ where, select: { id: true } })));
      const left = ids.filter((id) => !gone.has(id));
      return managedMembers(tx, manager, left);
    };
    const distinct = distinctPeople(userIds);
    const { prisma } = this.platform.database;
    const teachers: Member[] = [];
    for (const ids of chunksOf(distinct, PEOPLE_A_QUERY))
      teachers.push(...(await remaining(prisma, ids)).filter((member) => hasRole(member, 'TEACHER')));
    await requireOwners(prisma, idsOf(teachers));
    let erased = 0;
    for (const ids of chunksOf(distinct, ERASED_A_STEP))
      erased += await this.eraseThose(manager, (tx) => remaining(tx, ids));
    return erased;
  }

  /** Leaves only the ids, so that their games keep a player. `find` decides who may be erased. */
  async eraseThose(
    manager: { id: string } | null,
    find: (tx: Transaction) => Promise<Pick<Member, 'id' | 'name'>[]>,
  ): Promise<number> {
    const announcers: (() => Promise<void>)[] = [];
    const erased = await changeRoster(this.platform.database, async (tx) => {
      const members = await find(tx);
      const ids = idsOf(members);
      await tx.user.updateMany({
        where: { id: { in: ids } },
        data: {
          kind: 'ERASED',
          name: ERASED_NAME,
          nameKey: searchKey(ERASED_NAME),
          username: null,
          idNumber: null,
          email: null,
          passwordHash: null,
          cardHash: null,
          homeId: null,
          deactivatedAt: this.now(),
        },
      });
      await tx.membership.deleteMany({ where: { userId: { in: ids } } });
      await tx.identity.deleteMany({ where: { userId: { in: ids } } });
      await tx.session.deleteMany({ where: { userId: { in: ids } } });
      await tx.courseMember.deleteMany({ where: { userId: { in: ids } } });
      await requireAnAdmin(tx);
      await requireOwners(tx);
      await tx.auditEntry.updateMany({
        where: { previous: { not: null }, userIds: { hasSome: ids } },
        data: { previous: null },
      });
      await audit(tx, manager, [{ action: 'PERSON_ERASED', userIds: ids }]);
      for (const forget of this.forgetters) announcers.push(await forget(tx, members));
      return ids;
    });
    // First, so that what the announcements wake no longer reaches the erased people's own sockets.
    await this.directory.changed(erased);
    for (const announce of announcers) await announce();
    return erased.length;
  }

  private now(): Date {
    return new Date(this.platform.clock.now());
  }
}
