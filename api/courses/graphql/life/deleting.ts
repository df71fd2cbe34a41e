import { anyRole, builder, SIGNED_IN } from '../../../graphql/builder.ts';
import { viewerOf } from '../../../graphql/context.ts';
import { LessonType } from '../../../lessons/graphql/lesson.ts';
import { lessonIdArg, taughtLesson, viewerRuns } from '../../../lessons/graphql/resolving.ts';
import { unsweptIds } from '../../../play/log/tombstones.ts';
import { findCourse, owns, requireCourse } from '../../../roster/course-access.ts';
import { MANAGERS } from '../../../roster/graphql/managing.ts';
import { type DeletionPreview, previewCourse, previewLesson } from '../../deleting/preview.ts';

const PreviewType = builder.objectRef<DeletionPreview>('DeletionPreview').implement({
  description: 'What a deletion would remove for good.',
  fields: (t) => ({
    lessons: t.exposeInt('lessons', { description: 'Lessons, open or closed.' }),
    assignments: t.exposeInt('assignments', { description: 'Pieces of homework, with their marks.' }),
    games: t.exposeInt('games', { description: 'Games, with their grades.' }),
    runningGames: t.exposeInt('runningGames', { description: 'How many of those are being played.' }),
    guests: t.exposeInt('guests', { description: "Guests, and a rehearsal's made-up students." }),
    students: t.exposeInt('students', {
      description: 'Those whose home it is. Each is erased, unless they belong somewhere else too.',
    }),
  }),
});

const idArg = builder.args((t) => ({ id: t.id({ required: true, description: 'The course.' }) }));

builder.objectField(LessonType, 'canDelete', (t) =>
  t.boolean({
    description: 'Whether the viewer may delete it.',
    async resolve(room, _args, context) {
      const { courseId } = room.lesson;
      if (!viewerRuns(context, room)) return false;
      if (courseId === null) return true;
      const course = await findCourse(context.services.database.prisma, viewerOf(context), courseId);
      return course?.archivedAt === null && owns(viewerOf(context), courseId);
    },
  }),
);

builder.queryFields((t) => ({
  courseDeletionPreview: t.field({
    type: PreviewType,
    description: 'What `courseDelete` would remove. For owners.',
    authScopes: MANAGERS,
    extensions: { load: 'heavy' },
    args: idArg,
    async resolve(_root, { id }, context) {
      const { prisma } = context.services.database;
      await requireCourse(prisma, viewerOf(context), id, 'keep');
      return previewCourse(prisma, id);
    },
  }),
  deletionsUnderWay: t.int({
    description:
      'For admins: how many deleted courses and rounds still have games in the database, and so in a backup made now.',
    authScopes: anyRole('ADMIN'),
    resolve: async (_root, _args, { services }) => (await unsweptIds(services.database)).length,
  }),
  lessonDeletionPreview: t.field({
    type: PreviewType,
    description: 'What `lessonDelete` would remove. For whoever runs the lesson.',
    authScopes: SIGNED_IN,
    extensions: { load: 'heavy' },
    args: lessonIdArg,
    resolve: async (_root, { lessonId }, context) =>
      previewLesson(context.services.database.prisma, await taughtLesson(context, lessonId)),
  }),
}));

builder.mutationFields((t) => ({
  courseDelete: t.boolean({
    description:
      'Removes a course for good, with its sections, lessons, homework, games and guests. Erases its students who belong nowhere else, and gives the others a new home. For owners.',
    authScopes: MANAGERS,
    args: idArg,
    async resolve(_root, { id }, context) {
      const { deletions, roster } = context.services;
      await deletions.deleteCourse(viewerOf(context), id);
      context.viewer = await roster.sessions.viewerOf(context.tokenHash);
      return true;
    },
  }),
  lessonDelete: t.boolean({
    description:
      "Removes a lesson for good, with its games and guests. For its course's owners or, outside any course, whoever runs it.",
    authScopes: SIGNED_IN,
    args: lessonIdArg,
    async resolve(_root, { lessonId }, context) {
      await context.services.deletions.deleteLesson(viewerOf(context), await taughtLesson(context, lessonId));
      return true;
    },
  }),
}));
