import type { ParticipantKind } from '../../generated/prisma/enums.ts';
import { Refusal } from '../../platform/refusal.ts';
import { searchKey } from '../../platform/text.ts';
import type { Change } from '../rooms.ts';
import { nameGiver } from './names.ts';

export const MAX_PARTICIPANTS = 3000;

export interface Newcomer {
  readonly id: string;
  readonly name: string;
  readonly kind: ParticipantKind;
}

export const lessonFull = (): Refusal =>
  new Refusal('CONFLICT', `A lesson holds ${MAX_PARTICIPANTS} people at most.`, {
    reason: 'LESSON_FULL',
    max: MAX_PARTICIPANTS,
  });

/** Makes participants of them all in two statements. Those who are not on the roster become users first. */
export async function enrol({ room, tx, revision, now }: Change, newcomers: readonly Newcomer[]) {
  const unique = nameGiver(room);
  const named = newcomers.map(({ id, kind, name }) => ({ id, kind, name: unique(name) }));
  const users = named.filter(({ kind }) => kind !== 'MEMBER');
  if (users.length > 0) {
    await tx.user.createMany({ data: users.map((user) => ({ ...user, nameKey: searchKey(user.name) })) });
  }
  await tx.participant.createMany({
    data: named.map(({ id, ...rest }) => ({
      ...rest,
      userId: id,
      lessonId: room.id,
      revision,
      joinedAt: now,
    })),
  });
}
