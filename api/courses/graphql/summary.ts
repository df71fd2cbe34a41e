import type { Course } from '../../generated/prisma/client.ts';
import { builder } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { LessonType } from '../../lessons/graphql/lesson.ts';
import { placeIn, teaches } from '../../roster/course-access.ts';
import { UserType } from '../../roster/graphql/user.ts';
import { visibleCourse } from './course.ts';

const SummaryType = builder.objectRef<Course>('CourseSummary').implement({
  description: 'Names the course that something is in. `course` has the rest.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The Course's id." }),
    title: t.exposeString('title', { description: 'What it is called.' }),
    archived: t.boolean({
      description: 'Whether it is read-only.',
      resolve: ({ archivedAt }) => archivedAt !== null,
    }),
  }),
});

builder.objectField(LessonType, 'course', (t) =>
  t.field({
    type: SummaryType,
    nullable: true,
    description: 'Null outside any course, and for a viewer who is not in it.',
    resolve: ({ lesson }, _args, context) => visibleCourse(context, lesson.courseId),
  }),
);

builder.prismaObjectFields(UserType, (t) => ({
  homeId: t.id({
    nullable: true,
    description: 'The course that added them. Null if there is none, or the viewer does not teach it.',
    resolve: ({ homeId }, _args, context) => (teaches(viewerOf(context), homeId) ? homeId : null),
  }),
  courses: t.field({
    type: [SummaryType],
    description: 'Those of their courses that the viewer may see, newest first.',
    async resolve({ id }, _args, context) {
      const viewer = viewerOf(context);
      const { roster, database } = context.services;
      const ids = ((await roster.directory.get(id))?.courses ?? [])
        .map((course) => course.id)
        .filter((courseId) => teaches(viewer, courseId) || placeIn(viewer, courseId));
      return database.prisma.course.findMany({ where: { id: { in: ids } }, orderBy: { id: 'desc' } });
    },
  }),
}));
