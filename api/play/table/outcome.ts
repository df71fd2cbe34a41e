import { takesPart } from './invitations.ts';
import type { Seat, Table } from './table.ts';

/** What an ended game came to for one seat. Every count of games, wins and losses is made of these. */
export type SeatOutcome =
  | 'WON'
  | 'LOST'
  /** It ended with a winner, but nobody else ever took part. */
  | 'UNOPPOSED'
  | 'ABANDONED'
  /** An invitation that was declined or never accepted. */
  | 'ABSENT';

const stayedUntil = ({ leftAt }: Seat): number => leftAt ?? Infinity;

/** For a game that has ended. */
export function outcomeOf(table: Table, index: number): SeatOutcome {
  const { seats, winner } = table;
  const seat = seats[index];
  if (!seat || !takesPart(table, index)) return 'ABSENT';
  const opponents = seats.filter((_, at) => at !== index && takesPart(table, at));
  if (winner === null)
    return opponents.some((other) => stayedUntil(other) > stayedUntil(seat)) ? 'LOST' : 'ABANDONED';
  if (opponents.length === 0) return 'UNOPPOSED';
  return winner === index ? 'WON' : 'LOST';
}
