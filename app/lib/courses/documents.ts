import { graphql, type ResultOf } from '../api/index.ts';

export const CourseFields = graphql(`
  fragment CourseFields on Course {
    id
    title
    archived
    viewerRole
    canTeach
    canManage
  }
`);

export type Course = ResultOf<typeof CourseFields>;

/** `chosen` may be archived, or one that an admin is not in. */
export const ReachableCourses = graphql(
  `
    query ReachableCourses($id: ID!, $withChosen: Boolean!) {
      myCourses {
        ...CourseFields
      }
      chosen: course(id: $id) @include(if: $withChosen) {
        ...CourseFields
      }
    }
  `,
  [CourseFields],
);

/** Sent again whenever the viewer's courses, or their place in one, change. */
export const OwnCourses = graphql(`
  subscription OwnCourses {
    me {
      courses {
        id
        title
        archived
      }
    }
  }
`);

export const EnsureCourse = graphql(
  `
    mutation EnsureCourse($title: String!) {
      courseEnsure(title: $title) {
        ...CourseFields
      }
    }
  `,
  [CourseFields],
);
