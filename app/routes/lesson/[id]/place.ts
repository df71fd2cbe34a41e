import { graphql, type ResultOf } from '$lib/api/index.ts';

import { SetupFields } from '$lib/games/rules/setup.ts';

export const PlaceSubscription = graphql(
  `
    subscription Place($id: ID!) {
      myPlace(lessonId: $id) {
        name
        gameId
        gameNumber
        gamesPlanned
        gamesEnded
        played
        wins
        losses
        dealing
        standIn
        lesson {
          id
          title
          closedAt
          rehearsal
          nextSetup {
            ...SetupFields
          }
          latestRound {
            id
            number
            state
            setup {
              ...SetupFields
            }
          }
        }
      }
    }
  `,
  [SetupFields],
);

export type Place = ResultOf<typeof PlaceSubscription>['myPlace'];
