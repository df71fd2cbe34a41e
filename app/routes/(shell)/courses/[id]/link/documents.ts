import { graphql } from '$lib/api/index.ts';

export const LinkQuery = graphql(`
  query CourseLink($courseId: ID!) {
    courseLink(courseId: $courseId) {
      code
      joinedCount
      full
    }
  }
`);

export const OpenLink = graphql(`
  mutation OpenCourseLink($courseId: ID!) {
    courseLinkOpen(courseId: $courseId) {
      code
    }
  }
`);

export const RenewLink = graphql(`
  mutation RenewCourseLink($courseId: ID!, $code: String!) {
    courseLinkRenew(courseId: $courseId, code: $code) {
      code
    }
  }
`);

export const CloseLink = graphql(`
  mutation CloseCourseLink($courseId: ID!) {
    courseLinkClose(courseId: $courseId)
  }
`);
