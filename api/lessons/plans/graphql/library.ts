import { anyRole, builder } from '../../../graphql/builder.ts';
import { viewerOf } from '../../../graphql/context.ts';
import { LanguageType } from '../../../graphql/language.ts';
import { badCursor, connectionOf, pageArgs, pageOf, pageSize } from '../../../graphql/paging.ts';
import { isId } from '../../../platform/ids.ts';
import { REQUEST_ID } from '../../../play/graphql/resolving.ts';
import { inCourseArg } from '../../../roster/graphql/user.ts';
import { lessonIdArg, taughtLesson } from '../../graphql/resolving.ts';
import { MAX_FILE_MB, readPlanFile } from '../file.ts';
import { planFromLesson } from '../library/from-lesson.ts';
import type { Plan } from '../plan.ts';
import { PlanInput, PlanType } from './plan.ts';

const TEACHERS = anyRole('TEACHER', 'ADMIN');

const PlanConnection = connectionOf<Plan>('Plan', PlanType, 'A page of plans, newest first.');

const idArg = builder.args((t) => ({ id: t.id({ required: true, description: "The plan's id." }) }));

const destinationArgs = builder.args((t) => ({
  courseId: t.id({
    description: "The course that gets the new plan. Unless given, it is the caller's alone.",
  }),
  requestId: t.string({ description: REQUEST_ID }),
}));

builder.queryFields((t) => ({
  plan: t.field({
    type: PlanType,
    nullable: true,
    description: 'A saved or a shipped plan. Null when there is no such plan or the viewer may not see it.',
    authScopes: TEACHERS,
    args: idArg,
    resolve: (_root, { id }, context) => context.services.plans.library.find(viewerOf(context), id),
  }),
  plans: t.field({
    type: PlanConnection,
    description: "The plans of the viewer's courses, and their own outside any.",
    authScopes: TEACHERS,
    args: { ...inCourseArg, ...pageArgs },
    async resolve(_root, { first, ...filter }, context) {
      const size = pageSize(first);
      if (filter.after != null && !isId(filter.after)) throw badCursor();
      const found = await context.services.plans.library.list(viewerOf(context), filter, size + 1);
      return pageOf(found, size, ({ id }) => id);
    },
  }),
  shippedPlans: t.field({
    type: [PlanType],
    description: 'The few plans that come with the games.',
    authScopes: TEACHERS,
    args: { language: t.arg({ type: LanguageType, description: 'English unless given.' }) },
    resolve: (_root, { language }, { services }) => services.plans.library.shipped(language ?? 'en'),
  }),
}));

builder.mutationFields((t) => ({
  planCreate: t.field({
    type: PlanType,
    description: 'Saves a new plan. In a course, for its staff.',
    authScopes: TEACHERS,
    args: {
      plan: t.arg({ type: PlanInput, required: true, description: 'What it says.' }),
      ...destinationArgs,
    },
    resolve: (_root, { plan, ...to }, context) =>
      context.services.plans.library.create(viewerOf(context), plan, to),
  }),
  planUpdate: t.field({
    type: PlanType,
    description: 'Replaces what a plan says. Lessons that are running it keep their own copy.',
    authScopes: TEACHERS,
    args: {
      ...idArg,
      version: t.arg.int({
        required: true,
        description: 'The version that was edited. An older one is STALE.',
      }),
      plan: t.arg({ type: PlanInput, required: true, description: 'What it is to say.' }),
    },
    resolve: (_root, { id, version, plan }, context) =>
      context.services.plans.library.update(viewerOf(context), id, version, plan),
  }),
  planDelete: t.boolean({
    description:
      "Deletes a plan, though not from lessons that run it. For its author and the course's owners.",
    authScopes: TEACHERS,
    args: idArg,
    async resolve(_root, { id }, context) {
      await context.services.plans.library.delete(viewerOf(context), id);
      return true;
    },
  }),
  planCopy: t.field({
    type: PlanType,
    description: 'Saves a copy of any plan that the caller sees.',
    authScopes: TEACHERS,
    args: {
      ...idArg,
      title: t.arg.string({ description: "The original's unless given." }),
      ...destinationArgs,
    },
    async resolve(_root, { id, title, ...to }, context) {
      const { library } = context.services.plans;
      const { summary, steps, ...original } = await library.require(viewerOf(context), id);
      return library.create(viewerOf(context), { title: title ?? original.title, summary, steps }, to);
    },
  }),
  planImport: t.field({
    type: PlanType,
    extensions: { load: 'heavy' },
    description: 'Saves the plan in a file that `Plan.file` wrote. A refusal names what is wrong with it.',
    authScopes: TEACHERS,
    args: {
      contentBase64: t.arg.string({
        required: true,
        description: `The file's bytes: ${MAX_FILE_MB} MB at most.`,
      }),
      ...destinationArgs,
    },
    resolve: (_root, { contentBase64, ...to }, context) =>
      context.services.plans.library.create(viewerOf(context), readPlanFile(contentBase64), to),
  }),
  planFromLesson: t.field({
    type: PlanType,
    description:
      "Saves a lesson as it was given, planned or improvised, as a plan in the lesson's course. For whoever runs it.",
    authScopes: TEACHERS,
    args: { ...lessonIdArg, requestId: t.arg.string({ description: REQUEST_ID }) },
    async resolve(_root, { lessonId, requestId }, context) {
      const { kinds, runs, library } = context.services.plans;
      const room = await taughtLesson(context, lessonId);
      const plan = await planFromLesson(kinds, room, await runs.of(room));
      return library.create(viewerOf(context), plan, { courseId: room.lesson.courseId, requestId });
    },
  }),
}));
