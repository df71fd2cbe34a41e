import { Refusal } from '../../platform/refusal.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import type { Table } from './table.ts';

export const isPlayer = (person: Person, { seats }: Table): boolean =>
  seats.some(({ ownerId }) => ownerId === person.id);

export const mayCallOff = (person: Person, { header }: Table): boolean =>
  header.supervisorId === person.id || hasRole(person, 'ADMIN');

/** `visibleGames` in listing.ts says the same in SQL. */
export const maySee = (person: Person, table: Table): boolean =>
  isPlayer(person, table) ||
  mayCallOff(person, table) ||
  (table.header.needsDealers && hasRole(person, 'DEALER'));

export const mayDeal = (person: Person, table: Table): boolean =>
  table.header.needsDealers &&
  hasRole(person, 'DEALER') &&
  !isPlayer(person, table) &&
  (table.dealerIds?.includes(person.id) ?? true);

/** The one answer for a game that does not exist and for one that is hidden. */
export const noSuchGame = (): Refusal => new Refusal('NOT_FOUND', 'There is no such game.');
