import { graphql, type ResultOf } from '$lib/api/index.ts';

import { SetupFields } from '$lib/games/rules/setup.ts';
import { AskedFields } from '$lib/questions/fields.ts';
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
        questions {
          ...AskedFields
          myAnswer
        }
        lesson {
          id
          title
          closedAt
          rehearsal
          nextSetup {
            ...SetupFields
          }
          tournament {
            id
            openedAt
            closedAt
          }
          latestRound {
            id
            number
            state
            startedAt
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
  [AskedFields, SetupFields, CountdownFields],
);

export type Place = ResultOf<typeof PlaceSubscription>['myPlace'];
