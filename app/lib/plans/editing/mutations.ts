import { graphql } from '../../api/index.ts';

export const CreatePlan = graphql(`
  mutation CreatePlan($plan: PlanInput!, $courseId: ID, $requestId: String) {
    saved: planCreate(plan: $plan, courseId: $courseId, requestId: $requestId) {
      id
    }
  }
`);

export const UpdatePlan = graphql(`
  mutation UpdatePlan($id: ID!, $version: Int!, $plan: PlanInput!) {
    saved: planUpdate(id: $id, version: $version, plan: $plan) {
      id
    }
  }
`);
