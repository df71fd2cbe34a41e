import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { endRehearsal } from '../rehearsing/ending.ts';
import { DEFAULT_SIMULATED_COUNT, rehearse, SIMULATED_COUNT } from '../rehearsing/simulated-students.ts';
import { TEST_STUDENT_NAME, testStudentOf } from '../rehearsing/test-student.ts';
import { LessonType } from './lesson.ts';
import { lessonIdArg, ownLesson } from './resolving.ts';

builder.mutationFields((t) => ({
  lessonRehearse: t.field({
    type: LessonType,
    description: 'Adds simulated students, who are on no roster, to a lesson that has had no real round.',
    authScopes: SIGNED_IN,
    args: {
      ...lessonIdArg,
      count: t.arg.int({
        description: `${DEFAULT_SIMULATED_COUNT} unless given, ${SIMULATED_COUNT.max} at most.`,
      }),
    },
    async resolve(_root, { lessonId, count }, context) {
      const room = await ownLesson(context, lessonId);
      await rehearse(context.services.lessons, room, count ?? undefined);
      return room;
    },
  }),
  lessonEndRehearsal: t.field({
    type: LessonType,
    description:
      'Returns the real lesson. Before the first round that is this one, without its simulated and test students. ' +
      'After it, the rehearsal is closed and a new lesson takes over its code and settings.',
    authScopes: SIGNED_IN,
    args: {
      ...lessonIdArg,
      title: t.arg.string({ description: "The real lesson's title, if it is to differ." }),
    },
    async resolve(_root, { lessonId, title }, context) {
      const { lessons, roster } = context.services;
      return endRehearsal(lessons, roster.directory, await ownLesson(context, lessonId), title ?? undefined);
    },
  }),
  lessonTryAsStudent: t.string({
    description:
      "A bearer token for the caller's own test student, a guest who joins the rehearsal the first time. " +
      'The caller stays signed in as they are.',
    authScopes: SIGNED_IN,
    args: { ...lessonIdArg, name: t.arg.string({ description: `"${TEST_STUDENT_NAME}" unless given.` }) },
    async resolve(_root, { lessonId, name }, context) {
      const { lessons, roster } = context.services;
      const room = await ownLesson(context, lessonId);
      const userId = await testStudentOf(lessons.rooms, room, viewerOf(context), name ?? undefined);
      await lessons.conductor.settle(room.id);
      return roster.sessions.open(userId, context.client.device);
    },
  }),
}));
