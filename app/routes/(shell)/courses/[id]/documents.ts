import { graphql, type ResultOf } from '$lib/api/index.ts';
import { CourseFields } from '$lib/courses/documents.ts';

export const SettingsQuery = graphql(
  `
    query CourseSettings($id: ID!) {
      course(id: $id) {
        ...CourseFields
        staff {
          id
          name
          role
        }
      }
    }
  `,
  [CourseFields],
);

/** What every panel of the settings is given. */
export interface PanelProps {
  course: NonNullable<ResultOf<typeof SettingsQuery>['course']>;
  onchange(): Promise<unknown>;
}

export const RenameCourse = graphql(`
  mutation RenameCourse($id: ID!, $title: String!) {
    courseRename(id: $id, title: $title) {
      id
    }
  }
`);

export const AddAssistant = graphql(`
  mutation AddAssistant($courseId: ID!, $userId: ID!) {
    courseAddAssistant(courseId: $courseId, userId: $userId) {
      id
    }
  }
`);

export const AddOwner = graphql(`
  mutation AddOwner($courseId: ID!, $userId: ID!) {
    courseAddOwner(courseId: $courseId, userId: $userId) {
      id
    }
  }
`);

export const RemoveStaff = graphql(`
  mutation RemoveStaff($courseId: ID!, $userId: ID!) {
    courseRemoveStaff(courseId: $courseId, userId: $userId) {
      id
    }
  }
`);

export const HandOver = graphql(`
  mutation HandCourseOver($courseId: ID!, $userId: ID!) {
    courseHandOver(courseId: $courseId, userId: $userId) {
      id
    }
  }
`);
