import { merged } from '../../platform/structures/collections.ts';
import type { Rules } from '../definition/rules.ts';
import type { Cause, Departure, Entry, Header, Seat, Table, TableEvent } from './table.ts';

export const FRESH_SEAT = {
  joined: false,
  moved: false,
  left: false,
  departure: null,
  timedOut: false,
  timeouts: 0,
} as const;

const DEPARTURES: Partial<Record<Cause, Departure>> = { PERSON: 'CHOSE', CLOCK: 'TIMED_OUT' };

type Draft = { -readonly [Key in keyof Table]: Table[Key] };

function opened(rules: Rules, header: Header, { tableEvents: [first], at }: Entry): Draft {
  if (first?.type !== 'Opened')
    throw new Error(`The log of game ${header.id} does not begin with its opening`);
  const { options, seats, turnSeconds, coach, dealerIds } = first.setup;
  return {
    header,
    options,
    turnSeconds,
    coach,
    dealerIds,
    seats: seats.map((seat) => merged(seat, FRESH_SEAT)),
    state: rules.initialState(seats.length, options),
    version: 0,
    status: 'RUNNING',
    drawCount: 0,
    awaited: null,
    awaitedSince: at,
    timeout: null,
    deadline: null,
    pausedAt: null,
    startedAt: at,
    endedAt: null,
    winner: null,
    calledOff: false,
  };
}

function changeSeat(table: Draft, index: number, change: Partial<Seat>): void {
  table.seats = table.seats.map((seat, at) => (at === index ? { ...seat, ...change } : seat));
}

function countMove(table: Draft, { cause, seat: index }: Entry): void {
  const seat = table.seats[index ?? -1];
  if (index === null || !seat) return;
  if (cause === 'CLOCK')
    changeSeat(table, index, { timedOut: true, timeouts: seat.timeouts + (seat.bot ? 0 : 1) });
  else if (seat.timedOut) changeSeat(table, index, { timedOut: false });
  if (cause === 'PERSON' && (seat.timeouts > 0 || !seat.moved))
    changeSeat(table, index, { timeouts: 0, moved: true, joined: true });
}

function applyTableEvent(table: Draft, event: TableEvent, entry: Entry): void {
  switch (event.type) {
    case 'Opened':
      break;
    case 'Moved':
      return countMove(table, entry);
    case 'SeatLeft':
      return changeSeat(table, event.seat, {
        left: true,
        leftAt: entry.version,
        departure: DEPARTURES[entry.cause] ?? 'REMOVED',
      });
    case 'Accepted':
      return changeSeat(table, event.seat, { joined: true });
    case 'Uninvited':
      return changeSeat(table, event.seat, { left: true, leftAt: entry.version, departure: 'UNINVITED' });
    case 'HandedOver':
      return changeSeat(table, event.seat, {
        bot: event.bot,
        ...(entry.cause === 'PERSON' && { joined: true }),
      });
    case 'Paused':
      table.pausedAt = entry.playTime;
      break;
    case 'Resumed':
      if (table.deadline !== null && table.pausedAt !== null)
        table.deadline += entry.playTime - table.pausedAt;
      table.pausedAt = null;
      break;
    case 'CalledOff':
      table.calledOff = true;
  }
}

function end(table: Draft, winner: number | null, at: number): Table {
  const status = winner === null ? 'ABANDONED' : 'FINISHED';
  return { ...table, status, winner, endedAt: at, awaited: null, deadline: null, pausedAt: null };
}

/** Restarts the clock after a move, a change of turn or the awaited player's accepting, and for nothing else. */
function awaitNext(rules: Rules, table: Draft, entry: Entry): Table {
  const before = table.awaited;
  const awaited = (table.awaited = rules.awaited(table.state));
  const acted = entry.tableEvents.some(
    (event) => event.type === 'Moved' || (event.type === 'Accepted' && event.seat === awaited?.seat),
  );
  if (!awaited || (!acted && awaited.seat === before?.seat && awaited.from === before.from)) return table;

  const untimed = awaited.from === 'player' && table.seats[awaited.seat]?.untimed;
  const from = table.pausedAt ?? entry.playTime;
  table.awaitedSince = entry.at;
  table.deadline = table.turnSeconds === null || untimed ? null : from + table.turnSeconds * 1000;
  return table;
}

/** Live play and replay both go through here, so they cannot disagree. `past` is a header before the first entry. */
export function evolve(rules: Rules, past: Table | Header, entry: Entry): Table {
  const table = 'header' in past ? { ...past } : opened(rules, past, entry);
  table.version = entry.version;
  if (entry.events.length > 0) table.timeout = entry.cause === 'CLOCK' ? table.awaited : null;
  for (const event of entry.events) {
    table.state = rules.evolve(table.state, event);
    table.drawCount += rules.drawn(event).length;
  }
  for (const event of entry.tableEvents) applyTableEvent(table, event, entry);

  const outcome = rules.outcome(table.state);
  if (outcome) return end(table, outcome.winner, entry.at);
  const deserted = table.seats.every(({ ownerId, left }) => left || ownerId === null);
  return table.calledOff || deserted ? end(table, null, entry.at) : awaitNext(rules, table, entry);
}

/** The table after each of the entries. */
export function replay(rules: Rules, start: Table | Header, entries: readonly Entry[]): Table[] {
  let past = start;
  return entries.map((entry) => (past = evolve(rules, past, entry)));
}
