import { graphql, type ResultOf } from '../../api/index.ts';

const PreviewFields = graphql(`
  fragment PreviewFields on DeletionPreview {
    lessons
    assignments
    games
    runningGames
    guests
    students
  }
`);

export type Preview = ResultOf<typeof PreviewFields>;

export const CoursePreview = graphql(
  `
    query CourseDeletionPreview($id: ID!) {
      preview: courseDeletionPreview(id: $id) {
        ...PreviewFields
      }
    }
  `,
  [PreviewFields],
);

export const LessonPreview = graphql(
  `
    query LessonDeletionPreview($id: ID!) {
      preview: lessonDeletionPreview(lessonId: $id) {
        ...PreviewFields
      }
    }
  `,
  [PreviewFields],
);

export const DeleteCourse = graphql(`
  mutation DeleteCourse($id: ID!) {
    deleted: courseDelete(id: $id)
  }
`);

export const DeleteLesson = graphql(`
  mutation DeleteLesson($id: ID!) {
    deleted: lessonDelete(lessonId: $id)
  }
`);

export const MayDeleteLesson = graphql(`
  query MayDeleteLesson($id: ID!) {
    lesson(id: $id) {
      canDelete
    }
  }
`);

export const SetArchived = graphql(`
  mutation SetCourseArchived($id: ID!, $archived: Boolean!) {
    courseSetArchived(id: $id, archived: $archived) {
      id
    }
  }
`);

export const ExportCourse = graphql(`
  query ExportCourse($id: ID!, $semicolons: Boolean, $language: Language) {
    courseExport(courseId: $id, semicolons: $semicolons, language: $language)
  }
`);
