import type { Course } from '../../generated/prisma/client.ts';
import { anyRole, builder, SIGNED_IN } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { connectionOf, pageArgs, pageOf, pageSize } from '../../graphql/paging.ts';
import { beforeId } from '../../roster/graphql/cursors.ts';
import { idsOf } from '../../roster/people/members.ts';
import { CourseType, visibleCourse } from './course.ts';

const CourseConnection = connectionOf<Course>('Course', CourseType, 'A page of courses, newest first.');

const archivedArg = builder.args((t) => ({
  archived: t.boolean({ description: 'True for the archived courses instead of the others.' }),
}));

const byState = (archived: boolean | null | undefined) => ({
  deletedAt: null,
  archivedAt: archived ? { not: null } : null,
});

builder.queryFields((t) => ({
  course: t.field({
    type: CourseType,
    nullable: true,
    description: 'Null when there is no such course or the viewer may not see it.',
    authScopes: SIGNED_IN,
    args: { id: t.arg.id({ required: true, description: "The course's id." }) },
    resolve: (_root, { id }, context) => visibleCourse(context, id),
  }),
  myCourses: t.field({
    type: [CourseType],
    description: 'The courses that the viewer owns, assists in or is enrolled in, newest first.',
    authScopes: SIGNED_IN,
    args: archivedArg,
    resolve: (_root, { archived }, context) =>
      context.services.database.prisma.course.findMany({
        where: { id: { in: idsOf(viewerOf(context).courses) }, ...byState(archived) },
        orderBy: { id: 'desc' },
      }),
  }),
  courses: t.field({
    type: CourseConnection,
    description: 'For admins: every course on the server.',
    authScopes: anyRole('ADMIN'),
    args: { ...archivedArg, ...pageArgs },
    async resolve(_root, { archived, first, after }, { services }) {
      const size = pageSize(first);
      const found = await services.database.prisma.course.findMany({
        where: { ...byState(archived), ...beforeId(after) },
        orderBy: { id: 'desc' },
        take: size + 1,
      });
      return pageOf(found, size, ({ id }) => id);
    },
  }),
}));
