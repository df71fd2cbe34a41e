import { graphql, type ResultOf } from '../api/index.ts';

export const LanguageQuery = graphql(`
  query StrategyLanguage($game: GameSetupInput!) {
    strategyLanguage(game: $game) {
      facts {
        name
        min
        max
        step
      }
      maxLines
      starters {
        name
        lines {
          when {
            fact
            min
            max
          }
          chance
        }
      }
    }
  }
`);

export type Language = ResultOf<typeof LanguageQuery>['strategyLanguage'];
export type Fact = Language['facts'][number];

export const valuesOf = ({ min, max, step }: Fact): number[] =>
  Array.from({ length: (max - min) / step + 1 }, (_, place) => min + place * step);

export const CheckQuery = graphql(`
  query StrategyCheck(
    $game: GameSetupInput!
    $strategy: [StrategyLineInput!]!
    $where: [StrategyConditionInput!]
  ) {
    strategyCheck(game: $game, strategy: $strategy, where: $where) {
      againstCautious
      againstReckless
      idleLines {
        line
        cause
      }
      map {
        across
        down
        cells {
          across
          down
          minChance
          maxChance
          line
          reached
        }
      }
    }
  }
`);

export type Check = ResultOf<typeof CheckQuery>['strategyCheck'];
