import { cleanLine, fold } from '../../platform/text.ts';
import type { Room } from '../room.ts';

const MAX_GUEST_NAME_LENGTH = 60;

export const cleanGuestName = (typed: string): string => cleanLine(typed, 'name', MAX_GUEST_NAME_LENGTH);

/** Whether `nameGiver` could have made the one name from the other. */
export const isMadeFrom = (given: string, wanted: string): boolean =>
  given === wanted || given.replace(/ \(\d+\)$/, '') === wanted;

/** Hands out names that nobody else in the lesson has: a second Anna becomes "Anna (2)". */
export function nameGiver(room: Room): (wanted: string, givenUp?: string) => string {
  const taken = new Set([...room.participants.values()].map(({ name }) => fold(name)));
  return (wanted, givenUp) => {
    if (givenUp) taken.delete(fold(givenUp));
    let name = wanted;
    for (let number = 2; taken.has(fold(name)); number++) name = `${wanted} (${number})`;
    taken.add(fold(name));
    return name;
  };
}
