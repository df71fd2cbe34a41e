import { graphql, request, type ResultOf } from '../../api/index.ts';
import { AdviceFields } from '../advice.ts';
import { JudgedFields } from '../judgement.ts';

const StepFields = graphql(
  `
    fragment ReviewStepFields on ReviewStep {
      version
      action
      cause
      player {
        id
      }
      choice {
        cost
        kind
        graded
        advice {
          ...AdviceFields
        }
      }
      standings {
        prospect
        skill
        other
      }
    }
  `,
  [AdviceFields],
);

export const SummaryQuery = graphql(
  `
    query ReviewSummary($id: ID!) {
      game(id: $id) {
        review {
          measure
          approximate
          steps(first: 5) {
            nodes {
              choice {
                advice {
                  facts {
                    name
                    value
                  }
                }
              }
            }
          }
          seats {
            decisions
            ...JudgedFields
            costs {
              measure
              cost
            }
            standing {
              prospect
              expected
              luck
              skill
              other
            }
          }
        }
      }
    }
  `,
  [JudgedFields],
);

const StepsQuery = graphql(
  `
    query ReviewSteps($id: ID!, $after: String) {
      game(id: $id) {
        review {
          steps(first: 250, after: $after) {
            nodes {
              ...ReviewStepFields
            }
            pageInfo {
              hasNextPage
              endCursor
            }
          }
        }
      }
    }
  `,
  [StepFields],
);

export type Summary = NonNullable<NonNullable<ResultOf<typeof SummaryQuery>['game']>['review']>;
export type Step = ResultOf<typeof StepFields>;

export const isMistake = ({ choice }: Step): boolean => !!choice && choice.kind === 'REAL' && choice.cost > 0;

export async function allSteps({ id, after }: { id: string; after?: string | null }): Promise<Step[]> {
  const page = (await request(StepsQuery, { id, after })).game?.review?.steps;
  if (!page?.pageInfo.hasNextPage) return page?.nodes ?? [];
  return [...page.nodes, ...(await allSteps({ id, after: page.pageInfo.endCursor }))];
}
