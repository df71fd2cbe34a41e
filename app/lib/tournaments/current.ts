interface Lesson {
  tournament: { openedAt: string; closedAt: string | null } | null;
  latestRound: { startedAt: string; state: string } | null;
}

/** Whether the lesson's tournament opened or closed after its latest round began, and no round is under way. */
export function tournamentIsLatest({ tournament, latestRound: round }: Lesson): boolean {
  if (!tournament || !round) return !!tournament;
  return round.state === 'ENDED' && (tournament.closedAt ?? tournament.openedAt) >= round.startedAt;
}

/** On a phone, an open tournament also comes back after a round, so that the entry can still be changed. */
export const tournamentIsOnPhones = (lesson: Lesson): boolean =>
  tournamentIsLatest(lesson) ||
  (lesson.tournament?.closedAt === null && lesson.latestRound?.state === 'ENDED');
