import type { Lines } from '../definition/lines.ts';
import type { Awaited, Options, Typed } from '../definition/rules.ts';
import type { BotStyle } from '../definition/strategy.ts';

export type { BotStyle };
export type GameStatus = 'RUNNING' | 'FINISHED' | 'ABANDONED';
export type Cause = 'PERSON' | 'DEALER' | 'BOT' | 'CLOCK' | 'SYSTEM';

/** One of the server's own bots, or a written strategy. */
export type Bot = BotStyle | 'WRITTEN';

export interface SeatSetup {
  /** Never changes. Null for a bot's own seat. */
  readonly ownerId: string | null;
  /** The bot that moves for the seat, if one does. */
  readonly bot: Bot | null;
  /** What a WRITTEN bot follows. If the seat has an owner, they only watch. */
  readonly lines?: Lines;
  /** The clock does not run for this seat. */
  readonly untimed: boolean;
  /** A peer seated this player, who may accept or decline: see `invitationOf`. */
  readonly invited: boolean;
}

/** By their own choice, at their third timeout, by the server (deactivated, or out of a lesson), or by the starter. */
export type Departure = 'CHOSE' | 'TIMED_OUT' | 'REMOVED' | 'UNINVITED';

export interface Seat extends SeatSetup {
  /** The owner has shown up: they accepted an invitation, made a move, or handed the seat to a bot. */
  readonly joined: boolean;
  readonly moved: boolean;
  readonly left: boolean;
  /** The version at which they left. */
  readonly leftAt?: number;
  /** How the player came to leave. */
  readonly departure: Departure | null;
  /** The clock made the seat's latest move. */
  readonly timedOut: boolean;
  /** Timeouts since the player's last move of their own. */
  readonly timeouts: number;
}

export interface Setup {
  readonly options: Options;
  readonly seats: readonly SeatSetup[];
  readonly turnSeconds: number | null;
  readonly coach: boolean;
  /** Narrows the dealers to these people. */
  readonly dealerIds: readonly string[] | null;
}

/** What is fixed at the start and kept out of the log. */
export interface Header {
  readonly id: string;
  readonly kind: string;
  readonly seed: string;
  /** Who started the game or runs its lesson. */
  readonly supervisorId: string;
  readonly roundId: string | null;
  /** The homework that it counts for. Its student is the supervisor. */
  readonly assignmentId: string | null;
  /** Its lesson's course, or else the one that its people shared as it began. */
  readonly courseId: string | null;
  readonly needsDealers: boolean;
  readonly seatNames: readonly string[];
}

/** What a log comes to. It holds every secret, so it leaves the server only through a game's `view`. */
export interface Snapshot extends Setup {
  readonly version: number;
  readonly status: GameStatus;
  readonly seats: readonly Seat[];
  readonly state: unknown;
  readonly drawCount: number;
  readonly awaited: Awaited | null;
  readonly awaitedSince: number;
  /** Whom the clock stood in for, if it made the game's latest move. */
  readonly timeout: Awaited | null;
  /** In play time: see PlayClock. */
  readonly deadline: number | null;
  /** In play time. */
  readonly pausedAt: number | null;
  readonly startedAt: number;
  readonly endedAt: number | null;
  readonly winner: number | null;
  readonly calledOff: boolean;
}

/** A game as `play` holds it: the rules' state, and all around it that the rules do not know. */
export interface Table extends Snapshot {
  readonly header: Header;
}

export type TableEvent =
  | { readonly type: 'Opened'; readonly setup: Setup }
  | { readonly type: 'SeatLeft'; readonly seat: number }
  | { readonly type: 'Accepted'; readonly seat: number }
  | { readonly type: 'Uninvited'; readonly seat: number }
  | { readonly type: 'HandedOver'; readonly seat: number; readonly bot: BotStyle | null }
  | { readonly type: 'Moved' }
  | { readonly type: 'Paused' }
  | { readonly type: 'Resumed' }
  | { readonly type: 'CalledOff' };

/** One accepted command, as the log keeps it. */
export interface Entry {
  readonly version: number;
  readonly at: number;
  readonly playTime: number;
  /** The seat that it was made for. */
  readonly seat: number | null;
  readonly cause: Cause;
  readonly actorId: string | null;
  readonly action: string;
  readonly events: readonly Typed[];
  readonly tableEvents: readonly TableEvent[];
}

export const ownerIdsOf = ({ seats }: Table): string[] => [
  ...new Set(seats.map(({ ownerId }) => ownerId).filter((ownerId) => ownerId !== null)),
];

/** Its players and its supervisor. */
export const peopleOf = (table: Table): Set<string> =>
  new Set([table.header.supervisorId, ...ownerIdsOf(table)]);

export const seatsOwnedBy = ({ seats }: Table, personId: string): number[] =>
  seats.map((_, seat) => seat).filter((seat) => seats[seat]?.ownerId === personId);

/** The seats in which the person still plays. */
export const seatsHeldBy = (table: Table, personId: string): number[] =>
  seatsOwnedBy(table, personId).filter((seat) => !table.seats[seat]?.left);

export function playerIdOf({ seats, header }: Table, seat: number): string {
  const ownerId = seats[seat]?.ownerId;
  return ownerId && !header.seatNames[seat] ? ownerId : `seat-${seat + 1}`;
}

/** The seat whose move is due now: not while the game is paused or waits for a dealer. */
export const seatToMove = ({ awaited, pausedAt, seats }: Table): Seat | undefined =>
  awaited?.from === 'player' && pausedAt === null ? seats[awaited.seat] : undefined;

/** The person whose move is due now, unless a bot moves for them. */
export function personToMove(table: Table): string | null {
  const seat = seatToMove(table);
  return seat && !seat.bot ? seat.ownerId : null;
}

export const waitsForDealer = ({ awaited, pausedAt }: Table): boolean =>
  awaited?.from === 'dealer' && pausedAt === null;

/** Whether the server is to move by itself: for a bot, or at a deadline. */
export const hasAlarm = (table: Table): boolean =>
  (table.deadline !== null && table.pausedAt === null) || !!seatToMove(table)?.bot;
