import { cleanLine, fold } from '../../platform/text.ts';
import type { Room } from '../room.ts';

const MAX_GUEST_NAME_LENGTH = 60;

export const cleanGuestName = (typed: string): string => cleanLine(typed, 'name', MAX_GUEST_NAME_LENGTH);

/** Hands out names that nobody else in the lesson has: a second Anna becomes "Anna (2)". */
export function nameGiver(room: Room, exceptUserId?: string): (name: string) => string {
  const others = [...room.participants.values()].filter(({ userId }) => userId !== exceptUserId);
  const taken = new Set(others.map(({ name }) => fold(name)));
  return (wanted) => {
    let name = wanted;
    for (let number = 2; taken.has(fold(name)); number++) name = `${wanted} (${number})`;
    taken.add(fold(name));
    return name;
  };
}
