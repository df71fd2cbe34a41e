import { graphql, type ResultOf } from '../api/index.ts';

export const StepFields = graphql(`
  fragment StepFields on PlanStep {
    kind
    minutes
    notes
    settings
  }
`);

export const PlanQuery = graphql(
  `
    query Plan($id: ID!) {
      plan(id: $id) {
        id
        version
        title
        summary
        courseId
        shipped
        minutes
        canEdit
        canDelete
        steps {
          ...StepFields
        }
      }
    }
  `,
  [StepFields],
);

export const StartPlan = graphql(`
  mutation StartPlan($lessonId: ID!, $planId: ID!, $requestId: String) {
    planStart(lessonId: $lessonId, planId: $planId, requestId: $requestId) {
      id
    }
  }
`);

export type Step = ResultOf<typeof StepFields>;
export type Plan = NonNullable<ResultOf<typeof PlanQuery>['plan']>;
