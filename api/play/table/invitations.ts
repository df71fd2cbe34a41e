import type { Person } from '../../roster/people/person.ts';
import type { Rules } from '../definition/rules.ts';
import { mayCallOff } from './access.ts';
import { seatsHeldBy, type Table } from './table.ts';

export type Invitation = 'PENDING' | 'ACCEPTED' | 'DECLINED' | 'UNANSWERED';

/** What has become of a classmate's invitation. Null for a seat that needed none. */
export function invitationOf({ seats, status }: Table, index: number): Invitation | null {
  const seat = seats[index];
  if (!seat?.invited) return null;
  if (seat.joined) return 'ACCEPTED';
  if (seat.departure === 'CHOSE') return 'DECLINED';
  return seat.left || status !== 'RUNNING' ? 'UNANSWERED' : 'PENDING';
}

/** Everyone takes part but those who were invited and have not accepted. */
export const takesPart = (table: Table, seat: number): boolean =>
  (invitationOf(table, seat) ?? 'ACCEPTED') === 'ACCEPTED';

/** Someone who has not answered, or whom a teacher seated and who has yet to move in a game that fewer can play. */
export function mayBeLeftBehind(rules: Rules, table: Table, index: number): boolean {
  const { seats, header, status } = table;
  const seat = seats[index];
  if (!seat || seat.joined || seat.left || status !== 'RUNNING') return false;
  const isOtherPerson = seat.ownerId !== null && seat.ownerId !== header.supervisorId;
  return seat.invited || (isOtherPerson && header.roundId === null && seats.length > rules.seatCount.min);
}

/** The starter decides whom to wait for. Once a starter who invited them has left, anyone who plays does. */
export const mayUninvite = (person: Person, table: Table): boolean =>
  mayCallOff(person, table) ||
  (table.seats.some(({ invited }) => invited) &&
    seatsHeldBy(table, table.header.supervisorId).length === 0 &&
    seatsHeldBy(table, person.id).some((seat) => takesPart(table, seat)));
