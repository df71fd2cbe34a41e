import { graphql, live } from '../api/index.ts';
import { GameSummary } from './summary.ts';

const RunningGames = graphql(
  `
    subscription RunningGames {
      runningGames {
        ...GameSummary
      }
    }
  `,
  [GameSummary],
);

/** The running games that the viewer plays in or started, newest first. */
export function runningGames() {
  const feed = live(RunningGames);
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

/** Games that this tab has shown. Whoever walks away from one is not sent back to it. */
export const opened = new Set<string>();
