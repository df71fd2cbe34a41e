import { builder } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { taughtIds, teaches } from '../../roster/course-access.ts';
import { MANAGERS } from '../../roster/graphql/managing.ts';
import { peopleWhere } from '../../roster/people/search.ts';

const OutsideType = builder
  .objectRef<{ studentCount: number; lessonCount: number }>('OutsideCourses')
  .implement({
    description: 'What a teacher has that none of their courses shows.',
    fields: (t) => ({
      studentCount: t.exposeInt('studentCount', {
        description: "Active students with no home, who are in none of the viewer's courses.",
      }),
      lessonCount: t.exposeInt('lessonCount', {
        description: 'Lessons that the viewer opened outside any course.',
      }),
    }),
  });

builder.queryField('outsideCourses', (t) =>
  t.field({
    type: OutsideType,
    description:
      'For teachers and admins: how much is outside any course, such as all from before there were courses.',
    authScopes: MANAGERS,
    async resolve(_root, _args, context) {
      const viewer = viewerOf(context);
      const { prisma } = context.services.database;
      if (!teaches(viewer, null)) return { studentCount: 0, lessonCount: 0 };
      const outside = { homeId: null, courses: { none: { courseId: { in: taughtIds(viewer) } } } };
      return {
        studentCount: await prisma.user.count({
          where: { AND: [peopleWhere(viewer, { role: 'STUDENT' }), outside] },
        }),
        lessonCount: await prisma.lesson.count({ where: { teacherId: viewer.id, courseId: null } }),
      };
    },
  }),
);
