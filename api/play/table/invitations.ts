import type { Person } from '../../roster/people/person.ts';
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

/** The starter decides whom to wait for. Once the starter has left, anyone who plays does. */
export const mayUninvite = (person: Person, table: Table): boolean =>
  mayCallOff(person, table) ||
  (seatsHeldBy(table, table.header.supervisorId).length === 0 &&
    seatsHeldBy(table, person.id).some((seat) => takesPart(table, seat)));
