import { graphql, type ResultOf } from '../../api/index.ts';

export const RecordFields = graphql(`
  fragment RecordFields on Record {
    games
    coachedGames
    wins
    losses
    decisions
    mistakes
    quality
    luck
    skill
  }
`);

export const ResultFields = graphql(`
  fragment ResultFields on GameResult {
    gameId
    kind
    endedAt
    canOpen
    won
    coached
    decisions
    mistakes
    measure
    standing {
      luck
    }
  }
`);

export type Totals = ResultOf<typeof RecordFields>;
export type Result = ResultOf<typeof ResultFields>;
