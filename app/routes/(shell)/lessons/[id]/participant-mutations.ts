import { graphql } from '$lib/api/index.ts';

export const Rename = graphql(`
  mutation RenameParticipant($lessonId: ID!, $userId: ID!, $name: String!) {
    participantRename(lessonId: $lessonId, userId: $userId, name: $name) {
      id
    }
  }
`);

export const Remove = graphql(`
  mutation RemoveParticipant($lessonId: ID!, $userId: ID!) {
    participantRemove(lessonId: $lessonId, userId: $userId) {
      id
    }
  }
`);

export const Readmit = graphql(`
  mutation Readmit($lessonId: ID!, $userId: ID!) {
    participantReadmit(lessonId: $lessonId, userId: $userId) {
      id
    }
  }
`);

export const Link = graphql(`
  mutation LinkGuest($lessonId: ID!, $userId: ID!, $memberId: ID) {
    participantLink(lessonId: $lessonId, userId: $userId, memberId: $memberId) {
      id
    }
  }
`);

export const SetStandIn = graphql(`
  mutation SetStandIn($lessonId: ID!, $userId: ID!, $on: Boolean!) {
    participantSetStandIn(lessonId: $lessonId, userId: $userId, on: $on) {
      id
    }
  }
`);

export const IssuePass = graphql(`
  mutation IssuePass($lessonId: ID!, $userId: ID!) {
    participantIssuePass(lessonId: $lessonId, userId: $userId)
  }
`);
