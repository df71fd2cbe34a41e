import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { sha256 } from '../../platform/secrets.ts';
import type { Play } from '../../play/play.ts';
import { hasSecrets } from '../../play/table/shown.ts';
import type { Roster } from '../../roster/roster.ts';
import { requireOpen, requireParticipant } from '../access.ts';
import { requireGuest, updateParticipant } from '../participants.ts';
import type { Room } from '../room.ts';
import type { Rooms } from '../rooms.ts';
import { order } from '../rounds/orders.ts';
import { codeKey, newCode, PASS_LENGTH } from './codes.ts';
import type { Joined } from './door.ts';

export const PASS_MS = 10 * 60_000;

export const wrongPass = (): Refusal =>
  new Refusal('NOT_FOUND', 'This pass is wrong, used or too old.', { reason: 'WRONG_PASS' });

/** Gets a guest back in on another phone. */
export class Passes {
  constructor(
    private readonly platform: Platform,
    private readonly parts: { rooms: Rooms; roster: Roster; play: Play },
  ) {}

  /** Works once. A newer pass replaces it. */
  async issue({ id }: Room, guestId: string): Promise<string> {
    const pass = newCode(PASS_LENGTH);
    await this.parts.rooms.change(id, (change) => {
      requireGuest(requireParticipant(change.room, guestId));
      requireOpen(change.room);
      const passExpiresAt = new Date(change.now.getTime() + PASS_MS);
      return updateParticipant(change, guestId, { passHash: sha256(pass), passExpiresAt });
    });
    return pass;
  }

  /**
   * Signs the guest's other phone out. The teacher has seen the pass, so a game that has secrets
   * is called off first and played afresh: nobody gets at a hand that someone else drew.
   */
  async redeem(typed: string, device: string | null): Promise<Joined | null> {
    const { rooms, roster, play } = this.parts;
    const passHash = sha256(codeKey(typed));
    const holder = await this.platform.database.prisma.participant.findUnique({ where: { passHash } });
    if (!holder) return null;
    const { lessonId, userId } = holder;

    const room = await rooms.change(lessonId, async (change) => {
      const guest = change.room.participant(userId);
      const valid = guest?.passHash === passHash && guest.passExpiresAt && guest.passExpiresAt > change.now;
      if (!valid || !change.room.isOpen) return null;
      await updateParticipant(change, userId, { passHash: null, passExpiresAt: null });
      await change.tx.session.deleteMany({ where: { userId } });
      return change.room;
    });
    if (!room) return null;
    await roster.directory.changed([userId]);

    for (const table of await play.tables.runningOwnedBy(userId)) {
      const { id, roundId } = table.header;
      if (!hasSecrets(play.registry, table) || !roundId) continue;
      await rooms.change(lessonId, ({ tx, revision }) =>
        tx.party.updateMany({
          where: { roundId, userIds: { has: userId } },
          data: { games: { increment: 1 }, revision },
        }),
      );
      await order(play, id, { type: 'CALL_OFF' });
    }
    return { room, userId, token: await roster.sessions.open(userId, device) };
  }
}
