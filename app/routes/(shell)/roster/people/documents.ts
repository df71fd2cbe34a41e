import { graphql, type ResultOf, type VariablesOf } from '$lib/api/index.ts';

const ListedFields = graphql(`
  fragment ListedFields on User {
    id
    name
    username
    idNumber
    email
    active
    canManage
    canSignIn
    cardUnprinted
    oidcLink {
      label
    }
    groups {
      id
      name
      role
      courseId
    }
  }
`);

export const PeopleQuery = graphql(
  `
    query People(
      $courseId: ID
      $search: String
      $groupId: ID
      $active: Boolean
      $canSignIn: Boolean
      $cardUnprinted: Boolean
      $after: String
    ) {
      users(
        courseId: $courseId
        search: $search
        groupId: $groupId
        active: $active
        canSignIn: $canSignIn
        cardUnprinted: $cardUnprinted
        first: 50
        after: $after
      ) {
        totalCount
        nodes {
          ...ListedFields
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [ListedFields],
);

export const PersonQuery = graphql(
  `
    query ListedPerson($id: ID!) {
      user(id: $id) {
        ...ListedFields
      }
    }
  `,
  [ListedFields],
);

export const MatchingIds = graphql(`
  query MatchingIds(
    $courseId: ID
    $search: String
    $groupId: ID
    $active: Boolean
    $canSignIn: Boolean
    $cardUnprinted: Boolean
  ) {
    users(
      courseId: $courseId
      search: $search
      groupId: $groupId
      active: $active
      canSignIn: $canSignIn
      cardUnprinted: $cardUnprinted
      first: 1
    ) {
      managedIds
    }
  }
`);

export const ExportQuery = graphql(`
  query RosterExport(
    $courseId: ID
    $search: String
    $groupId: ID
    $active: Boolean
    $canSignIn: Boolean
    $cardUnprinted: Boolean
    $semicolons: Boolean
  ) {
    rosterExport(
      courseId: $courseId
      search: $search
      groupId: $groupId
      active: $active
      canSignIn: $canSignIn
      cardUnprinted: $cardUnprinted
      semicolons: $semicolons
    )
  }
`);

export const CreatePerson = graphql(`
  mutation CreatePerson($input: UserCreateInput!) {
    userCreate(input: $input) {
      id
    }
  }
`);

export const UpdatePerson = graphql(`
  mutation UpdatePerson($id: ID!, $input: UserUpdateInput!) {
    userUpdate(id: $id, input: $input) {
      id
    }
  }
`);

export const MovePeople = graphql(`
  mutation MovePeople($userIds: [ID!]!, $from: ID, $to: ID) {
    usersRegroup(userIds: $userIds, fromGroupId: $from, toGroupId: $to) {
      moved
      added
      removed
    }
  }
`);

export type Listed = ResultOf<typeof PeopleQuery>['users']['nodes'][number];
export type Filter = VariablesOf<typeof MatchingIds>;
