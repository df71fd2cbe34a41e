import type { Rules } from '../definition/rules.ts';
import type { Entry, Header, Seat, Table, TableEvent } from './table.ts';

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
    seats: seats.map((seat) => ({ ...seat, moved: false, left: false, timeouts: 0 })),
    state: rules.initialState(seats.length, options),
    version: 0,
    status: 'RUNNING',
    drawCount: 0,
    awaited: null,
    awaitedSince: at,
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
  if (cause === 'CLOCK' && !seat.bot) changeSeat(table, index, { timeouts: seat.timeouts + 1 });
  if (cause === 'PERSON' && (seat.timeouts > 0 || !seat.moved))
    changeSeat(table, index, { timeouts: 0, moved: true });
}

function applyTableEvent(table: Draft, event: TableEvent, entry: Entry): void {
  switch (event.type) {
    case 'Opened':
      break;
    case 'Moved':
      return countMove(table, entry);
    case 'SeatLeft':
      return changeSeat(table, event.seat, { left: true, leftAt: entry.version });
    case 'HandedOver':
      return changeSeat(table, event.seat, { bot: event.bot });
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

/** Restarts the clock after a move or a change of turn, but not because someone else left or handed over. */
function awaitNext(rules: Rules, table: Draft, entry: Entry): Table {
  const before = table.awaited;
  const awaited = (table.awaited = rules.awaited(table.state));
  const moved = entry.tableEvents.some(({ type }) => type === 'Moved');
  if (!awaited || (!moved && awaited.seat === before?.seat && awaited.from === before.from)) return table;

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
