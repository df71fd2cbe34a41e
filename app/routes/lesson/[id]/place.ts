import { graphql, type ResultOf } from '$lib/api/index.ts';

export const PlaceSubscription = graphql(`
  subscription Place($id: ID!) {
    myPlace(lessonId: $id) {
      name
      gameId
      gameNumber
      gamesPlanned
      gamesEnded
      wins
      dealing
      lesson {
        id
        title
        closedAt
        nextFormat
        latestRound {
          id
          number
          format
          state
        }
      }
    }
  }
`);

export type Place = ResultOf<typeof PlaceSubscription>['myPlace'];
