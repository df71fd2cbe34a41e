import { graphql, type ResultOf } from '$lib/api/index.ts';

import { SetupFields } from '$lib/games/rules/setup.ts';
import { CountdownFields } from '$lib/lessons/countdown/countdown.ts';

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
            countdown {
              ...CountdownFields
            }
            setup {
              ...SetupFields
            }
          }
        }
      }
    }
  `,
  [SetupFields, CountdownFields],
);

export type Place = ResultOf<typeof PlaceSubscription>['myPlace'];
