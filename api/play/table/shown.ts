import type { Person } from '../../roster/people/person.ts';
import type { Registry } from '../definition/definition.ts';
import { seatsOwnedBy, type Table } from './table.ts';

/** A game as one person may see it. A game's own GraphQL fields read `view`, never the table's state. */
export interface Shown<View = unknown> extends Pick<
  Table,
  'version' | 'status' | 'turnSeconds' | 'calledOff' | 'startedAt'
> {
  readonly id: string;
  readonly paused: boolean;
  readonly awaitingDealer: boolean;
  readonly table: Table;
  readonly view: View;
  /** Whether the position has no secrets, or they have been shown to all. */
  readonly revealed: boolean;
  /** A position from the game's history, on which nobody can act. */
  readonly past: boolean;
  /** It is for a room to see, so it shows no more than someone without a seat may know, whoever asked. */
  readonly spectator: boolean;
  /** In a subscription's frame: its players and settings are as in the last one. */
  readonly onlyMoved: boolean;
}

export const hasSecrets = (registry: Registry, { header, options }: Table): boolean =>
  registry.get(header.kind).rules.hasSecrets(options.houseRules);

/** `step` is given for a position from the history. With no viewer, it is a spectator's. */
export function show<View>(
  registry: Registry,
  viewer: Person | null,
  table: Table,
  step?: { revealed: boolean },
): Shown<View> {
  const revealed = step?.revealed ?? (table.status !== 'RUNNING' || !hasSecrets(registry, table));
  const eyes = { seats: viewer ? seatsOwnedBy(table, viewer.id) : [], revealed };
  // The table's kind picks both these rules and the GraphQL type that reads the view.
  const view = registry.get(table.header.kind).rules.view(table.state, eyes) as View;
  return {
    id: table.header.id,
    version: table.version,
    status: table.status,
    turnSeconds: table.turnSeconds,
    calledOff: table.calledOff,
    startedAt: table.startedAt,
    paused: table.pausedAt !== null,
    awaitingDealer: table.awaited?.from === 'dealer',
    table,
    view,
    revealed,
    past: step !== undefined,
    spectator: viewer === null,
    onlyMoved: false,
  };
}

export const spectate = (registry: Registry, table: Table): Shown => show(registry, null, table);
