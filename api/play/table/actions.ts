import type { Rules } from '../definition/rules.ts';
import type { Person } from '../../roster/people/person.ts';
import { mayDeal } from './access.ts';
import { personToMove, type Table, waitsForDealer } from './table.ts';

/** The types of the commands that the person may send now. */
export function actionsOf(rules: Rules, table: Table, person: Person): string[] {
  const awaited = waitsForDealer(table) ? mayDeal(person, table) : personToMove(table) === person.id;
  return awaited ? [...new Set(rules.legalCommands(table.state).map(({ type }) => type))] : [];
}
