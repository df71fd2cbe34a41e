import { asLatin, plainForm, withoutInvisibles } from '../../platform/legible.ts';
import { cleanLine, fold } from '../../platform/text.ts';
import type { Participant, Room } from '../room.ts';

const MAX_GUEST_NAME_LENGTH = 60;
/** More accents on one letter than any script needs, which would spill over the names around it. */
const PILED_MARKS = /(\p{M}{5})\p{M}+/gu;

export function cleanGuestName(typed: string): string {
  const legible = withoutInvisibles(typed).replaceAll(PILED_MARKS, '$1');
  return cleanLine(legible, 'name', MAX_GUEST_NAME_LENGTH);
}

/** Whether `nameGiver` could have made the one name from the other. */
export const isMadeFrom = (given: string, wanted: string): boolean =>
  given === wanted || given.replace(/ \(\d+\)$/, '') === wanted;

/** Two names that share one of these would be taken for each other. */
function looksOf(name: string): string[] {
  const plain = plainForm(name);
  const latin = asLatin(plain);
  // This one keeps its case, since Ian is not Lan.
  const strokes = latin.replaceAll(/[I1|]/g, 'l').replaceAll('0', 'O');
  return [fold(plain), fold(latin), ` ${strokes}`];
}

// Every arrival is compared with the whole lesson.
const knownLooks = new WeakMap<Participant, string[]>();

function looksOfParticipant(participant: Participant): string[] {
  const looks = knownLooks.get(participant) ?? looksOf(participant.name);
  knownLooks.set(participant, looks);
  return looks;
}

/** Hands out names that look like nobody else's in the lesson: a second Anna becomes "Anna (2)". */
export function nameGiver(room: Room): (wanted: string, givenUp?: string) => string {
  const taken = new Set([...room.participants.values()].flatMap(looksOfParticipant));
  const lastNumbers = new Map<string, number>();
  return (wanted, givenUp) => {
    if (givenUp) for (const look of looksOf(givenUp)) taken.delete(look);
    for (let number = lastNumbers.get(wanted) ?? 1; ; number++) {
      const name = number === 1 ? wanted : `${wanted} (${number})`;
      const looks = looksOf(name);
      if (looks.some((look) => taken.has(look))) continue;
      for (const look of looks) taken.add(look);
      lastNumbers.set(wanted, number);
      return name;
    }
  };
}
