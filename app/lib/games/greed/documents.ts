import { graphql, type ResultOf } from '$lib/api/index.ts';
import { GameFields } from '../fields.ts';

import type { RulesOf } from '../rules/setup.ts';

export const GreedFields = graphql(
  `
    fragment GreedFields on GreedGame {
      ...GameFields
      round
      turnPoints
      diceLeft
      setAside
      seats {
        player {
          id
          name
          isViewer
          isBot
          invitation
          departure
        }
        total
        entered
        left
      }
      lastThrow {
        player {
          id
          name
        }
        dice
        points
        counted
        combinations {
          kind
          face
          positions
          points
        }
      }
      lastTurn {
        player {
          id
          name
          timedOut
          invitation
          departure
        }
        ending
        points
      }
    }
  `,
  [GameFields],
);

export type Game = ResultOf<typeof GreedFields>;
export type Seat = Game['seats'][number];
export type Thrown = NonNullable<Game['lastThrow']>;

export type Rules = RulesOf<ReturnType<typeof graphql.scalar<'GreedRulesInput'>>>;

export const rulesOf = ({ setup }: Pick<Game, 'setup'>) => setup.rules as Rules;

export const Throw = graphql(`
  mutation Throw($gameId: ID!, $version: Int!) {
    greedThrow(gameId: $gameId, version: $version) {
      version
    }
  }
`);

export const Bank = graphql(`
  mutation Bank($gameId: ID!, $version: Int!) {
    greedBank(gameId: $gameId, version: $version) {
      version
    }
  }
`);
