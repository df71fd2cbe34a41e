import { graphql, type ResultOf } from '../../api/index.ts';

import type { GameSetupInput } from '../../games/rules/kinds.ts';
import { SetupFields } from '../../games/rules/setup.ts';

/** The games that a record counts. Empty, it is every game under its standard rules. */
export interface Scope {
  kind?: string;
  game?: GameSetupInput;
  allRules?: boolean;
}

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

export const ResultFields = graphql(
  `
    fragment ResultFields on GameResult {
      gameId
      setup {
        ...SetupFields
      }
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
  `,
  [SetupFields],
);

export type Totals = ResultOf<typeof RecordFields>;
export type Result = ResultOf<typeof ResultFields>;
