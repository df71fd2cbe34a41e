import { graphql, type ResultOf } from '$lib/api/index.ts';
import { type GameFields, withPlayers } from '../fields.ts';

import type { RulesOf } from '../rules/setup.ts';

const SeatFields = graphql(`
  fragment TwentyOneSeatFields on TwentyOneSeat {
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
  [SeatFields],
);

export type Game = GameFields & ResultOf<typeof TwentyOneFields>;

export const seatsOf = (game: Game) => withPlayers(game, game.seats);

export type Seat = ReturnType<typeof seatsOf>[number];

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
