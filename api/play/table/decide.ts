import type { Awaited, Rules, Typed } from '../definition/rules.ts';
import { Refusal } from '../../platform/refusal.ts';
import { notAPlayer } from './authorise.ts';
import { drawsFrom } from './draws.ts';
import type { Actor, Intent, MoveIntent } from './intent.ts';
import {
  type BotStyle,
  type Entry,
  playerIdOf,
  seatsHeldBy,
  seatsOwnedBy,
  type Table,
  type TableEvent,
} from './table.ts';

const TIMEOUTS_TO_LEAVE = 3;

export type Decision = Pick<Entry, 'seat' | 'action' | 'events' | 'tableEvents'>;

const nextDraws = (table: Table) => drawsFrom(table.header.seed, table.drawCount);

function requireRunning(table: Table, version?: number | null): Awaited {
  if (version != null && version !== table.version) {
    throw new Refusal('STALE', `The game is at version ${table.version}, not ${version}.`);
  }
  if (!table.awaited) throw new Refusal('GAME_OVER', 'The game has ended.');
  return table.awaited;
}

function requireUnpaused(table: Table, version?: number | null): Awaited {
  const awaited = requireRunning(table, version);
  if (table.pausedAt !== null) throw new Refusal('PAUSED', 'The game is paused.');
  return awaited;
}

function play(rules: Rules, table: Table, seat: number, command: Typed): Decision {
  const events = rules.decide(table.state, command, nextDraws(table));
  if (events instanceof Refusal) throw events;
  return { seat, action: command.type, events, tableEvents: [{ type: 'Moved' }] };
}

function move(rules: Rules, table: Table, actor: Actor, { type, command, version }: MoveIntent): Decision {
  const malformed = rules.malformed?.(command);
  if (malformed) throw malformed;
  const awaited = requireUnpaused(table, version);

  if (type === 'MOVE') {
    const seat = table.seats[awaited.seat];
    const mine = typeof actor === 'string' ? seat?.bot : seat?.ownerId === actor.id;
    if (!mine) throw new Refusal('NOT_YOUR_TURN', 'It is not your turn.');
    if (seat?.bot && actor !== 'BOT') {
      throw new Refusal('NOT_YOUR_TURN', 'A bot is moving for you: take your seat back first.', {
        reason: 'BOT_HAS_SEAT',
      });
    }
  }
  return play(rules, table, awaited.seat, command);
}

function leave(rules: Rules, table: Table, seats: readonly number[]): Decision {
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

function timeOut(rules: Rules, table: Table, version: number): Decision {
  const { seat, from } = requireUnpaused(table, version);
  const timeouts = (table.seats[seat]?.timeouts ?? 0) + 1;
  if (from === 'player' && timeouts >= TIMEOUTS_TO_LEAVE && !table.seats[seat]?.bot)
    return leave(rules, table, [seat]);
  // A dealer's timeout counts against nobody, so it is not the seat's move.
  const decision = play(rules, table, seat, rules.onTimeout(table.state));
  return from === 'dealer' ? { ...decision, tableEvents: [] } : decision;
}

/** The owner's seats that a command is about: all that they still hold, or the named one. */
function chosenSeats(table: Table, ownerId: string, playerId?: string | null): number[] {
  const named = (seat: number) => playerId == null || playerIdOf(table, seat) === playerId;
  if (!seatsOwnedBy(table, ownerId).some(named)) throw notAPlayer();
  requireRunning(table);
  const seats = seatsHeldBy(table, ownerId).filter(named);
  if (seats.length === 0)
    throw new Refusal('ILLEGAL_MOVE', 'You have left this game.', { reason: 'ALREADY_LEFT' });
  return seats;
}

function handOver(table: Table, ownerId: string, bot: BotStyle | null): Decision | null {
  const seats = chosenSeats(table, ownerId).filter((seat) => table.seats[seat]?.bot !== bot);
  if (seats[0] === undefined) return null;
  const tableEvents = seats.map((seat): TableEvent => ({ type: 'HandedOver', seat, bot }));
  return { seat: seats[0], action: bot ? 'HAND_OVER' : 'TAKE_BACK', events: [], tableEvents };
}

/** What an authorised intent does to a table: null when it is so already. Throws a Refusal. */
export function decide(rules: Rules, table: Table, actor: Actor, intent: Intent): Decision | null {
  switch (intent.type) {
    case 'MOVE':
    case 'DEAL':
      return move(rules, table, actor, intent);
    case 'TIME_OUT':
      return timeOut(rules, table, intent.version);
    case 'LEAVE':
      return leave(rules, table, chosenSeats(table, intent.ownerId, intent.playerId));
    case 'HAND_OVER':
      return handOver(table, intent.ownerId, intent.bot);
  }

  requireRunning(table);
  const forTable = { seat: null, action: intent.type, events: [], tableEvents: [] };
  switch (intent.type) {
    case 'CALL_OFF':
      return { ...forTable, tableEvents: [{ type: 'CalledOff' }] };
    case 'PAUSE':
      return table.pausedAt === null ? { ...forTable, tableEvents: [{ type: 'Paused' }] } : null;
    case 'RESUME':
      return table.pausedAt === null ? null : { ...forTable, tableEvents: [{ type: 'Resumed' }] };
    case 'RELEASE_DEALERS': {
      const events = rules.dealers?.release(table.state, nextDraws(table)) ?? [];
      return events.length > 0 ? { ...forTable, seat: table.awaited?.seat ?? null, events } : null;
    }
  }
}
