import { graphql, type ResultOf } from '../../api/index.ts';
import { SetupFields } from '../../games/rules/setup.ts';
import { JudgedFields } from '../judgement.ts';

export const RecordFields = graphql(
  `
    fragment RecordFields on Record {
      ...JudgedFields
      games
      coachedGames
      ungradedGames
      wins
      losses
      decisions
      luck
      skill
    }
  `,
  [JudgedFields],
);

export const ResultFields = graphql(
  `
    fragment ResultFields on GameResult {
      gameId
      setup {
        ...SetupFields
      }
      endedAt
      canOpen
      played
      won
      coached
      ...JudgedFields
      measure
      standing {
        luck
      }
    }
  `,
  [SetupFields, JudgedFields],
);

export type Totals = ResultOf<typeof RecordFields>;
export type Result = ResultOf<typeof ResultFields>;

/** Decisions count even where no game was played to its end. */
export const isEmpty = ({ games, decisions }: Totals): boolean => games + decisions === 0;
