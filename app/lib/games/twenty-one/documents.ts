import { graphql, type ResultOf } from '$lib/api/index.ts';
import { GameFields } from '../fields.ts';

import type { RulesOf } from '../rules/setup.ts';

const SeatFields = graphql(`
  fragment TwentyOneSeatFields on TwentyOneSeat {
    player {
      id
      name
      isViewer
      isBot
      timedOut
      invitation
      departure
    }
    score
    cards
    courts
    cardCount
    standing
  }
`);

export const TwentyOneFields = graphql(
  `
    fragment TwentyOneFields on TwentyOneGame {
      ...GameFields
      cardSource
      ending
      moves
      seats {
        ...TwentyOneSeatFields
      }
      ties {
        seats {
          ...TwentyOneSeatFields
        }
      }
    }
  `,
  [GameFields, SeatFields],
);

export type Game = ResultOf<typeof TwentyOneFields>;
export type Seat = ResultOf<typeof SeatFields>;

export type Rules = RulesOf<ReturnType<typeof graphql.scalar<'TwentyOneRulesInput'>>>;

export const rulesOf = ({ setup }: Pick<Game, 'setup'>) => setup.rules as Rules;

export const TakeCard = graphql(`
  mutation TakeCard($gameId: ID!, $version: Int!) {
    twentyOneTakeCard(gameId: $gameId, version: $version) {
      version
    }
  }
`);

export const Stand = graphql(`
  mutation Stand($gameId: ID!, $version: Int!) {
    twentyOneStand(gameId: $gameId, version: $version) {
      version
    }
  }
`);
