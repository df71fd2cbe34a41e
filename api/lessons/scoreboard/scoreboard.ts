import type { Room } from '../room.ts';
import { leaderboardOf } from '../monitor/leaderboard.ts';

export interface ScoreboardLine {
  readonly rank: number;
  readonly name: string | null;
  readonly played: number;
  readonly wins: number;
}

/** All that the public may learn of a lesson. It is a copy, so no field can reach further. */
export interface Scoreboard {
  readonly title: string;
  readonly closed: boolean;
  readonly round: number;
  readonly lines: readonly ScoreboardLine[];
}

export function scoreboardOf(room: Room, withNames: boolean): Scoreboard {
  const lines = leaderboardOf(room, room.rounds).map(({ rank, participant, played, wins }) => ({
    rank,
    name: withNames ? participant.name : null,
    played,
    wins,
  }));
  // Equal ranks come in the order of their names, which would give some away.
  if (!withNames) lines.sort((a, b) => a.rank - b.rank || a.played - b.played);
  return { title: room.lesson.title, closed: !room.isOpen, round: room.rounds.length, lines };
}
