import { graphql, type ResultOf, type VariablesOf } from '$lib/api/index.ts';

export const PeopleQuery = graphql(`
  query People($search: String, $groupId: ID, $active: Boolean, $canSignIn: Boolean, $after: String) {
    users(
      search: $search
      groupId: $groupId
      active: $active
      canSignIn: $canSignIn
      first: 50
      after: $after
    ) {
      totalCount
      nodes {
        id
        name
        username
        active
        canManage
        canSignIn
        groups {
          id
          name
          role
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export const MatchingIds = graphql(`
  query MatchingIds($search: String, $groupId: ID, $active: Boolean, $canSignIn: Boolean) {
    users(search: $search, groupId: $groupId, active: $active, canSignIn: $canSignIn, first: 1) {
      managedIds
    }
  }
`);

export const ExportQuery = graphql(`
  query RosterExport(
    $search: String
    $groupId: ID
    $active: Boolean
    $canSignIn: Boolean
    $semicolons: Boolean
  ) {
    rosterExport(
      search: $search
      groupId: $groupId
      active: $active
      canSignIn: $canSignIn
      semicolons: $semicolons
    )
  }
`);

export const MovePeople = graphql(`
  mutation MovePeople($userIds: [ID!]!, $from: ID, $to: ID) {
    usersMove(userIds: $userIds, fromGroupId: $from, toGroupId: $to)
  }
`);

export type Listed = ResultOf<typeof PeopleQuery>['users']['nodes'][number];
export type Filter = VariablesOf<typeof MatchingIds>;
