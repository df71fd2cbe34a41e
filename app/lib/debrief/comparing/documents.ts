import { graphql, request, type ResultOf } from '../../api/index.ts';
import { SetupFields } from '../../games/rules/setup.ts';
import { PredictionFields } from '../predictions/fields.ts';

/** Stands, where a round's id would, for all earlier rounds with the same rules. */
export const EARLIER = 'earlier';

const ContrastFields = graphql(`
  fragment ContrastFields on Contrast {
    count
    trials
    otherCount
    otherTrials
    low
    high
  }
`);

const SurroundingsQuery = graphql(
  `
    query DebriefSurroundings($roundId: ID!, $compared: Boolean!, $otherId: ID) {
      debrief(roundId: $roundId) {
        predictions {
          ...PredictionFields
        }
        earlierRoundCount
        comparableRounds(first: 1000) {
          nodes {
            id
            number
            lessonId
            lessonTitle
            startedAt
            setup {
              ...SetupFields
            }
          }
        }
        comparison(roundId: $otherId) @include(if: $compared) {
          rounds
          students
          judgement {
            ...ContrastFields
          }
          firstSeatWins {
            ...ContrastFields
          }
          choices {
            fact
            action
            points {
              band {
                from
                to
              }
              chosen {
                ...ContrastFields
              }
            }
          }
        }
      }
    }
  `,
  [ContrastFields, PredictionFields, SetupFields],
);

export type Contrast = ResultOf<typeof ContrastFields>;
export type Surroundings = NonNullable<ResultOf<typeof SurroundingsQuery>['debrief']>;
export type Comparison = NonNullable<Surroundings['comparison']>;

/** A round's predictions, the rounds that it can be set beside, and how it compares with the chosen ones. */
export async function readSurroundings(roundId: string, beside: string): Promise<Surroundings | null> {
  const variables = { roundId, compared: beside !== '', otherId: beside === EARLIER ? null : beside };
  return (await request(SurroundingsQuery, variables)).debrief;
}
