import { graphql, type ResultOf } from '$lib/api/index.ts';

const SessionPage = graphql(`
  fragment SessionPage on SessionConnection {
    nodes {
      id
      name
      device
      byCard
      byOidc
      readOnly
      courseId
      scoreboardLessonId
      current
      createdAt
      expiresAt
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
`);

export const SessionsQuery = graphql(
  `
    query Sessions($after: String) {
      mySessions(first: 10, after: $after) {
        ...SessionPage
      }
    }
  `,
  [SessionPage],
);

export const TokensQuery = graphql(
  `
    query ApiTokens {
      myApiTokens {
        ...SessionPage
      }
      myCourses {
        id
        title
        canTeach
      }
    }
  `,
  [SessionPage],
);

export const Revoke = graphql(`
  mutation Revoke($id: ID!) {
    sessionRevoke(id: $id)
  }
`);

export type Session = ResultOf<typeof SessionPage>['nodes'][number];
