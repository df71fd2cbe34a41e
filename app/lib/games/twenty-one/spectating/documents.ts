import { graphql, type ResultOf } from '$lib/api/index.ts';

const HandFields = graphql(`
  fragment TwentyOneHandOnShow on TwentyOneSeat {
    score
    cards
    courts
    cardCount
    standing
  }
`);

export const SpectatedFields = graphql(
  `
    fragment TwentyOneSpectated on TwentyOneGame {
      awaitingDealer
      rules {
        limit
      }
      seats {
        ...TwentyOneHandOnShow
      }
      ties {
        seats {
          ...TwentyOneHandOnShow
        }
      }
    }
  `,
  [HandFields],
);

export type Game = ResultOf<typeof SpectatedFields>;
export type Hand = ResultOf<typeof HandFields>;
