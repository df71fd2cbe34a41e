import { graphql, type ResultOf } from '../api/graphql.ts';

/** What a list says of a game of any kind. */
export const GameSummary = graphql(`
  fragment GameSummary on Game {
    __typename
    id
    version
    status
    startedAt
    startedBy {
      id
      name
    }
    deadline
    players {
      id
      name
      isBot
      isViewer
      left
    }
    turn {
      id
      name
      isViewer
    }
    winner {
      id
      name
      isViewer
    }
  }
`);

export type GameSummary = ResultOf<typeof GameSummary>;
