import { anyRole, builder } from '../../../graphql/builder.ts';
import { viewerOf } from '../../../graphql/context.ts';
import { moveGroups } from '../../moving/move.ts';
import { type MovePlan, planMove } from '../../moving/plan.ts';
import { courseIdArg } from '../mutations.ts';

const MoveType = builder.objectRef<MovePlan>('GroupsMove').implement({
  description: 'What goes into a course with some groups.',
  fields: (t) => ({
    groups: t.int({
      description: 'Groups that were not yet its sections.',
      resolve: ({ groups }) => groups.length,
    }),
    students: t.int({
      description:
        'Their members other than teachers. It becomes the home of those who have none, staff apart.',
      resolve: ({ students }) => students.length,
    }),
    lessons: t.int({
      description: 'Lessons that were for them alone.',
      resolve: ({ lessonIds }) => lessonIds.length,
    }),
    games: t.exposeInt('games', { description: "Those lessons' games." }),
    sharedLessons: t.exposeInt('sharedLessons', {
      description: 'Lessons that stay outside, since they were for other people too.',
    }),
    outsiderNames: t.stringList({
      description:
        'Teachers who lose sight of those lessons, or leave those groups, since they are not in the course.',
      resolve: ({ outsiders }) => outsiders.map(({ name }) => name),
    }),
  }),
});

const args = {
  ...courseIdArg,
  ...builder.args((t) => ({
    groupIds: t.idList({
      required: true,
      description: 'Groups outside any course that grant no staff role.',
    }),
  })),
};

builder.queryField('groupsMovePreview', (t) =>
  t.field({
    type: MoveType,
    description: 'What `groupsMoveToCourse` would move. For admins.',
    authScopes: anyRole('ADMIN'),
    extensions: { load: 'heavy' },
    args,
    resolve: (_root, { courseId, groupIds }, context) =>
      planMove(context.services.database.prisma, viewerOf(context), courseId, groupIds),
  }),
);

builder.mutationField('groupsMoveToCourse', (t) =>
  t.field({
    type: MoveType,
    description:
      'Makes groups sections of a course, with their people and lessons, all or nothing. Repeating it does no harm. For admins.',
    authScopes: anyRole('ADMIN'),
    args,
    resolve: (_root, { courseId, groupIds }, context) =>
      moveGroups(context.services, viewerOf(context), courseId, groupIds),
  }),
);
