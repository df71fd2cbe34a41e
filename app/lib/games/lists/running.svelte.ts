import { graphql, live, session } from '../../api/index.ts';
import { GameSummary } from './summary.ts';

const RunningGames = graphql(
  `
    subscription RunningGames($exceptGameId: ID) {
      runningGames(exceptGameId: $exceptGameId) {
        ...GameSummary
      }
    }
  `,
  [GameSummary],
);

/** The running games that the viewer plays in or started, newest first. */
export function runningGames(exceptGameId?: () => string) {
  const feed = live(RunningGames, () => ({ exceptGameId: exceptGameId?.() }));
  return {
    get data() {
      return feed.data?.runningGames;
    },
    get error() {
      return feed.error;
    },
    refresh: feed.refresh,
  };
}

/** Games that this tab has shown to each person. Whoever walks away from one is not sent back to it. */
const shown = new Set<string>();

export const opened = {
  add: (gameId: string) => shown.add(`${session.user?.id} ${gameId}`),
  has: (gameId: string) => shown.has(`${session.user?.id} ${gameId}`),
};
