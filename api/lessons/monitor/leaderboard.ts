import { merged } from '../../platform/structures/collections.ts';
import { type Score, scoreOf } from '../../review/counting.ts';
import type { Participant, Room } from '../room.ts';
import type { RoundInPlay } from '../rounds/round-in-play.ts';

export interface LeaderboardLine extends Score {
  /** From 1. Equal scores share a rank. */
  readonly rank: number;
  readonly participant: Participant;
}

export const scoreIn = (rounds: readonly RoundInPlay[], userId: string): Score =>
  scoreOf(rounds.flatMap((round) => round.resultsOf(userId)));

export interface WinCount {
  readonly wins: number;
  readonly participants: number;
}

/** A leaderboard without its names. */
export function winCountsOf(lines: readonly LeaderboardLine[]): WinCount[] {
  const counts = new Map<number, number>();
  for (const { wins } of lines) counts.set(wins, (counts.get(wins) ?? 0) + 1);
  return [...counts].map(([wins, participants]) => ({ wins, participants }));
}

/** Those who have played a game in these rounds, by wins and then by name. */
export function leaderboardOf(room: Room, rounds: readonly RoundInPlay[]): LeaderboardLine[] {
  const scores = room.byName
    .filter(({ removedAt }) => !removedAt)
    .map((participant) => ({ participant, ...scoreIn(rounds, participant.userId) }))
    .filter(({ played }) => played > 0)
    .toSorted((a, b) => b.wins - a.wins);
  let rank = 0;
  return scores.map((score, index) => {
    if (score.wins !== scores[index - 1]?.wins) rank = index + 1;
    return merged(score, { rank });
  });
}
