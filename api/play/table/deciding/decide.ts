import type { Awaited, Rules, Typed } from '../../definition/rules.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { type Decision, requireRunning } from './decision.ts';
import { drawsFrom } from '../draws.ts';
import type { Actor, Intent, MoveIntent } from '../intent.ts';
import { accept, chosenSeats, handOver, leave, uninvite } from './seats.ts';
import type { Table } from '../table.ts';

export const TIMEOUTS_TO_LEAVE = 3;

const nextDraws = (table: Table) => drawsFrom(table.header.seed, table.drawCount);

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
    if (seat?.lines && actor !== 'BOT') {
      throw new Refusal('NOT_YOUR_TURN', 'A written strategy plays this game to its end.', {
        reason: 'ONLY_WATCHING',
      });
    }
    if (seat?.bot && actor !== 'BOT') {
      throw new Refusal('NOT_YOUR_TURN', 'A bot is moving for you: take your seat back first.', {
        reason: 'BOT_HAS_SEAT',
      });
    }
  }
  return play(rules, table, awaited.seat, command);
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
    case 'ACCEPT':
      return accept(table, intent.ownerId);
    case 'UNINVITE':
      return uninvite(rules, table, intent.playerId);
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
