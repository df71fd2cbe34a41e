import type { Prisma } from '../generated/prisma/client.ts';
import { Refusal } from '../platform/refusal.ts';
import { searchKey } from '../platform/text.ts';
import type { Play } from '../play/play.ts';
import { creditGuest } from '../review/records.ts';
import type { Directory } from '../roster/people/directory.ts';
import { noSuchPerson } from '../roster/people/members.ts';
import { hasRole, type Person } from '../roster/people/person.ts';
import { requireOpen, requireParticipant } from './access.ts';
import { cleanGuestName, nameGiver } from './joining/names.ts';
import type { Participant, Room } from './room.ts';
import type { Change, Rooms } from './rooms.ts';
import type { Conductor } from './rounds/conductor.ts';
import { HOUSE_BOT } from './rounds/parties.ts';
import { handOver } from './rounds/orders.ts';
import { seesPerson } from '../roster/permissions.ts';
import { isOfCourse } from './joining/door.ts';

export function requireGuest(participant: Participant): void {
  if (participant.kind === 'GUEST') return;
  throw new Refusal('BAD_INPUT', 'That is for guests only.', { reason: 'NOT_A_GUEST' });
}

export function updateParticipant(
  { room, tx, revision }: Change,
  userId: string,
  data: Prisma.ParticipantUpdateInput,
) {
  return tx.participant.update({
    where: { lessonId_userId: { lessonId: room.id, userId } },
    data: { ...data, revision },
  });
}

/** What a teacher does about one participant. */
export class Participants {
  constructor(
    private readonly parts: { rooms: Rooms; conductor: Conductor; directory: Directory; play: Play },
  ) {}

  /** Someone on the roster is renamed in this lesson only. */
  async rename({ id }: Room, userId: string, typed: string): Promise<void> {
    await this.parts.rooms.change(id, async (change) => {
      const { kind, name: shown } = requireParticipant(change.room, userId);
      const name = nameGiver(change.room)(cleanGuestName(typed), shown);
      await updateParticipant(change, userId, { name });
      if (kind !== 'MEMBER')
        await change.tx.user.update({ where: { id: userId }, data: { name, nameKey: searchKey(name) } });
    });
    await this.parts.directory.changed([userId]);
  }

  /** Whoever is removed leaves their games, and cannot join again until they are let back in. */
  async setRemoved({ id }: Room, userId: string, removed: boolean): Promise<void> {
    await this.parts.rooms.change(id, (change) => {
      const { removedAt } = requireParticipant(change.room, userId);
      return updateParticipant(change, userId, { removedAt: removed ? (removedAt ?? change.now) : null });
    });
    await this.parts.conductor.settle(id);
  }

  /** A null member undoes the link. */
  async link(teacher: Person, room: Room, guestId: string, memberId: string | null): Promise<void> {
    const guest = requireParticipant(room, guestId);
    const member = memberId === null ? null : await this.parts.directory.get(memberId);
    if (memberId !== null && (member?.kind !== 'MEMBER' || !member.active || !seesPerson(teacher, member)))
      throw noSuchPerson();
    requireGuest(guest);
    if (member && !hasRole(member, 'STUDENT'))
      throw new Refusal('BAD_INPUT', 'That person is not a member of Students.', { reason: 'NOT_A_STUDENT' });
    if (member && !isOfCourse(member, room))
      throw new Refusal('BAD_INPUT', 'That student is not in this course.', { reason: 'NOT_ENROLLED' });
    await this.parts.rooms.change(room.id, async (change) => {
      await updateParticipant(change, guestId, { linkedToId: memberId });
      await creditGuest(change.tx, guestId, memberId);
    });
  }

  /** A bot moves for them, in this game and later ones, until they are back. */
  async setStandIn(room: Room, userId: string, standIn: boolean): Promise<void> {
    const { rooms, conductor, play } = this.parts;
    if (requireParticipant(room, userId).kind === 'SIMULATED') return;
    if (standIn) requireOpen(room);
    await rooms.change(room.id, (change) => updateParticipant(change, userId, { standIn }));
    await conductor.settle(room.id);
    if (room.currentRound) await handOver(play, room.currentRound, userId, standIn ? HOUSE_BOT : null);
  }

  /** For when someone says that they are there. A phone that merely reconnects may still lie in a bag. */
  async welcomeBack(room: Room, userId: string): Promise<void> {
    if (room.participant(userId)?.standIn) await this.setStandIn(room, userId, false);
  }
}
