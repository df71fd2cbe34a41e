import type { Platform } from '../../platform/platform.ts';
import { fold } from '../../platform/text.ts';
import { audit } from '../audit.ts';
import type { Directory } from './directory.ts';
import { idsOf, managedMember, managedMembers } from './members.ts';
import type { Person } from './person.ts';
import { requireAnAdmin } from './staff.ts';
import { changeRoster, type Transaction } from '../transaction.ts';

export const ERASED_NAME = 'Anonymous';

/** Removes a name from what a higher layer stores. What it returns is called after the commit. */
export type Forget = (tx: Transaction, person: { id: string; name: string }) => Promise<() => Promise<void>>;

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
      return ids;
    });
    await this.directory.changed(changed);
    return changed.length;
  }

  /** Leaves only the id, so that their games keep a player. */
  async erase(manager: Person, id: string): Promise<void> {
    const announcers = await changeRoster(this.platform.database, async (tx) => {
      const member = await managedMember(tx, manager, id);
      await tx.user.update({
        where: { id },
        data: {
          kind: 'ERASED',
          name: ERASED_NAME,
          nameKey: fold(ERASED_NAME),
          username: null,
          idNumber: null,
          email: null,
          passwordHash: null,
          cardHash: null,
          deactivatedAt: this.now(),
          memberships: { deleteMany: {} },
          sessions: { deleteMany: {} },
        },
      });
      await requireAnAdmin(tx);
      await tx.auditEntry.updateMany({ where: { userIds: { has: id } }, data: { previous: null } });
      await audit(tx, manager, [{ action: 'PERSON_ERASED', userIds: [id] }]);
      const announcing = [];
      for (const forget of this.forgetters) announcing.push(await forget(tx, member));
      return announcing;
    });
    for (const announce of announcers) await announce();
    await this.directory.changed([id]);
  }

  private now(): Date {
    return new Date(this.platform.clock.now());
  }
}
