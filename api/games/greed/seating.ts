import { Refusal } from '../../platform/refusal.ts';
import { cleanLine, fold } from '../../platform/text.ts';
import type { SeatRequest } from '../../play/starting/starter.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';

export const KIND = 'Greed';

const MAX_SEAT_NAME_LENGTH = 40;

/** A teacher seats anyone. A student sits down too, and the classmates whom they seat may decline. */
export function atOwnDevices(starter: Person, players: readonly Person[]): SeatRequest[] {
  const byPeer = !hasRole(starter, 'TEACHER');
  if (byPeer && players.length > 0 && !players.some(({ id }) => id === starter.id)) {
    throw new Refusal('FORBIDDEN', 'Only a teacher may start a game that they do not play in.', {
      reason: 'MUST_PLAY',
    });
  }
  if (new Set(players.map(({ id }) => id)).size < players.length) {
    throw new Refusal('BAD_INPUT', 'Each person can have one seat only.', { reason: 'SEATED_TWICE' });
  }
  return players.map(({ id }) => ({ ownerId: id, invited: byPeer && id !== starter.id }));
}

/** Every seat belongs to the person who holds the device. */
export function onOneDevice(owner: Person, typedNames: readonly string[]): SeatRequest[] {
  const names = typedNames.map((name) => cleanLine(name, 'name', MAX_SEAT_NAME_LENGTH));
  if (new Set(names.map(fold)).size < names.length) {
    throw new Refusal('BAD_INPUT', 'Give each player a different name.', { reason: 'SAME_SEAT_NAME' });
  }
  return names.map((name) => ({ ownerId: owner.id, name }));
}
