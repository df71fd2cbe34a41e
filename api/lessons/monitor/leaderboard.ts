import type { Participant, Room } from '../room.ts';
import type { RoundInPlay, Score } from '../rounds/round-in-play.ts';

export interface LeaderboardLine extends Score {
  /** From 1. Equal scores share a rank. */
  readonly rank: number;
  readonly participant: Participant;
}

export const scoreIn = (rounds: readonly RoundInPlay[], userId: string): Score =>
  rounds
    .map((round) => round.scoreOf(userId))
    .reduce((sum, { played, wins }) => ({ played: sum.played + played, wins: sum.wins + wins }), {
      played: 0,
      wins: 0,
    });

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

/** Those who have finished a game in these rounds, by wins and then by name. */
export function leaderboardOf(room: Room, rounds: readonly RoundInPlay[]): LeaderboardLine[] {
  const scores = room.byName
    .filter(({ removedAt }) => !removedAt)
    .map((participant) => ({ participant, ...scoreIn(rounds, participant.userId) }))
    .filter(({ played }) => played > 0)
    .toSorted((a, b) => b.wins - a.wins);
  let rank = 0;
  return scores.map((score, index) => {
    if (score.wins !== scores[index - 1]?.wins) rank = index + 1;
    return { ...score, rank };
  });
}
