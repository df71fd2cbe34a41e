import { Refusal } from '../../../platform/refusal.ts';
import type { Rules, Typed } from '../../definition/rules.ts';
import { notAPlayer } from '../authorise.ts';
import { invitationOf, mayBeLeftBehind } from '../invitations.ts';
import {
  type BotStyle,
  playerIdOf,
  seatsHeldBy,
  seatsOwnedBy,
  type Table,
  type TableEvent,
} from '../table.ts';
import { type Decision, requireRunning } from './decision.ts';

export function leave(rules: Rules, table: Table, seats: readonly number[]): Decision {
  const events: Typed[] = [];
  let { state } = table;
  for (const seat of seats) {
    for (const event of rules.leave(state, seat)) {
      events.push(event);
      state = rules.evolve(state, event);
    }
  }
  return {
    seat: seats[0] ?? null,
    action: 'LEAVE',
    events,
    tableEvents: seats.map((seat) => ({ type: 'SeatLeft', seat })),
  };
}

/** The owner's seats that a command is about: all that they still hold, or the named one. */
export function chosenSeats(table: Table, ownerId: string, playerId?: string | null): number[] {
  const named = (seat: number) => playerId == null || playerIdOf(table, seat) === playerId;
  if (!seatsOwnedBy(table, ownerId).some(named)) throw notAPlayer();
  requireRunning(table);
  const seats = seatsHeldBy(table, ownerId).filter(named);
  if (seats.length > 0) return seats;
  throw seatsOwnedBy(table, ownerId).some((seat) => invitationOf(table, seat) === 'UNANSWERED')
    ? new Refusal('ILLEGAL_MOVE', 'The game has gone on without you.', { reason: 'INVITATION_LAPSED' })
    : new Refusal('ILLEGAL_MOVE', 'You have left this game.', { reason: 'ALREADY_LEFT' });
}

export function handOver(table: Table, ownerId: string, bot: BotStyle | null): Decision | null {
  const seats = chosenSeats(table, ownerId).filter((seat) => table.seats[seat]?.bot !== bot);
  if (seats[0] === undefined) return null;
  if (table.seats[seats[0]]?.lines) {
    throw new Refusal('ILLEGAL_MOVE', 'A written strategy plays this game to its end.', {
      reason: 'ONLY_WATCHING',
    });
  }
  const tableEvents = seats.map((seat): TableEvent => ({ type: 'HandedOver', seat, bot }));
  return { seat: seats[0], action: bot ? 'HAND_OVER' : 'TAKE_BACK', events: [], tableEvents };
}

export function accept(table: Table, ownerId: string): Decision | null {
  const seat = chosenSeats(table, ownerId).find((held) => invitationOf(table, held) === 'PENDING');
  if (seat === undefined) return null;
  return { seat, action: 'ACCEPT', events: [], tableEvents: [{ type: 'Accepted', seat }] };
}

export function uninvite(rules: Rules, table: Table, playerId: string): Decision | null {
  const seat = table.seats.findIndex((_, index) => playerIdOf(table, index) === playerId);
  if (seat < 0) throw new Refusal('NOT_FOUND', 'This game has no such player.');
  requireRunning(table);
  if (table.seats[seat]?.left) return null;
  if (!mayBeLeftBehind(rules, table, seat)) {
    throw new Refusal('ILLEGAL_MOVE', 'That player has joined the game.', { reason: 'ALREADY_JOINED' });
  }
  return { ...leave(rules, table, [seat]), action: 'UNINVITE', tableEvents: [{ type: 'Uninvited', seat }] };
}
