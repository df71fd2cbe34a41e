import { graphql, type ResultOf } from '$lib/api/index.ts';

export const SpectatedFields = graphql(`
  fragment GreedSpectated on GreedGame {
    rules {
      goal
      entry
      freshDice
    }
    turnPoints
    diceLeft
    seats {
      player {
        id
      }
      total
      left
    }
    lastThrow {
      player {
        id
      }
      dice
      counted
      combinations {
        positions
      }
    }
    lastTurn {
      player {
        id
      }
      ending
      points
    }
  }
`);

export type Game = ResultOf<typeof SpectatedFields>;
