import { Refusal } from '../../../platform/refusal.ts';
import type { Awaited } from '../../definition/rules.ts';
import type { Entry, Table } from '../table.ts';

export type Decision = Pick<Entry, 'seat' | 'action' | 'events' | 'tableEvents'>;

export function requireRunning(table: Table, version?: number | null): Awaited {
  if (version != null && version !== table.version) {
    throw new Refusal('STALE', `The game is at version ${table.version}, not ${version}.`);
  }
  if (!table.awaited) throw new Refusal('GAME_OVER', 'The game has ended.');
  return table.awaited;
}
