import { graphql, type ResultOf } from '../api/index.ts';
import { SetupFields } from '../games/rules/setup.ts';
import { JudgedFields } from '../perfect-play/judgement.ts';

export const TermsFields = graphql(
  `
    fragment TermsFields on Assignment {
      id
      title
      courseId
      courseTitle
      setup {
        ...SetupFields
      }
      games
      bot
      coach
      marking
      tournamentId
      opensAt
      dueAt
      status
    }
  `,
  [SetupFields],
);

export const StandingFields = graphql(`
  fragment StandingFields on Work {
    status
    dueAt
    extended
    closed
    canPlay
    settled
    finished
    gamesLeft
    mark
  }
`);

export const WorkFields = graphql(
  `
    fragment WorkFields on Work {
      ...StandingFields
      ...JudgedFields
      studentId
      name
      earnedMark
      excused
      overridden
      note
      games {
        gameId
        number
        state
        won
        ...JudgedFields
      }
    }
  `,
  [StandingFields, JudgedFields],
);

export const ProgressFields = graphql(`
  fragment ProgressFields on AssignmentProgress {
    students
    notStarted
    started
    done
    missed
    excused
    games
    meanMark
  }
`);

export const AssignmentFields = graphql(
  `
    fragment AssignmentFields on Assignment {
      ...TermsFields
      canChange
      canDelete
      wholeCourse
      sections {
        id
        name
      }
      myWork {
        ...WorkFields
      }
      progress {
        ...ProgressFields
      }
    }
  `,
  [TermsFields, WorkFields, ProgressFields],
);

export const UpdateAssignment = graphql(`
  mutation UpdateAssignment($id: ID!, $input: AssignmentUpdateInput!) {
    assignmentUpdate(id: $id, input: $input) {
      id
    }
  }
`);

export const PlayAssignment = graphql(`
  mutation PlayAssignment($assignmentId: ID!) {
    assignmentPlay(assignmentId: $assignmentId) {
      id
    }
  }
`);

export type Terms = ResultOf<typeof TermsFields>;
export type Standing = ResultOf<typeof StandingFields>;
export type Work = ResultOf<typeof WorkFields>;
export type Progress = ResultOf<typeof ProgressFields>;
export type Assignment = ResultOf<typeof AssignmentFields>;
