import { graphql, type ResultOf } from '$lib/api/index.ts';
import { type GameFields, withPlayers } from '../fields.ts';

import type { RulesOf } from '../rules/setup.ts';

export const GreedFields = graphql(`
  fragment GreedFields on GreedGame {
    round
    turnPoints
    diceLeft
    setAside
    seats {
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
`);

export type Game = GameFields & ResultOf<typeof GreedFields>;

export const seatsOf = (game: Game) => withPlayers(game, game.seats);

export type Seat = ReturnType<typeof seatsOf>[number];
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
