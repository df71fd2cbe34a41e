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

/** Bots, and people whom a teacher seated, take part from the start. A classmate's guest does once they accept. */
const tookPart = ({ invited, moved }: Seat): boolean => !invited || moved;

const stayedUntil = ({ leftAt }: Seat): number => leftAt ?? Infinity;

/** For a game that has ended. */
export function outcomeOf({ seats, winner }: Table, index: number): SeatOutcome {
  const seat = seats[index];
  if (!seat || !tookPart(seat)) return 'ABSENT';
  const opponents = seats.filter((other, at) => at !== index && tookPart(other));
  if (winner === null)
    return opponents.some((other) => stayedUntil(other) > stayedUntil(seat)) ? 'LOST' : 'ABANDONED';
  if (opponents.length === 0) return 'UNOPPOSED';
  return winner === index ? 'WON' : 'LOST';
}
