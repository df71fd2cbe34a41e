import { builder, SIGNED_IN } from '../../../graphql/builder.ts';
import { viewerOf } from '../../../graphql/context.ts';
import { REQUEST_ID } from '../../../play/graphql/resolving.ts';
import { LessonType } from '../../graphql/lesson.ts';
import { lessonIdArg, ownLesson, viewerRuns } from '../../graphql/resolving.ts';
import { MAX_STEPS } from '../plan.ts';
import { cueOf, type Run } from '../running/run.ts';
import { PlanStepType } from './plan.ts';

const PhaseType = builder.enumType('StepPhase', {
  description: 'How far a step has come, and so what NEXT does.',
  values: {
    READY: { description: 'It is announced. NEXT begins it, as by starting its round.' },
    RUNNING: { description: 'NEXT finishes it, as by ending its round or revealing its answers.' },
    DONE: { description: 'NEXT enters the next step.' },
  } as const,
});

const PressType = builder.enumType('PlanPress', {
  description: 'What a teacher does with a running plan.',
  values: {
    NEXT: {
      description: "Does what the step's phase says. While the plan is set aside, the same as RESUME.",
    },
    BACK: { description: "Shows the step before as it was left. Refused while the step's round runs." },
    SKIP: { description: 'Ends whatever the step has under way, and enters the next.' },
    REPEAT: { description: 'Ends whatever the step has under way, and enters it afresh.' },
    GO_TO: { description: 'Like SKIP, but enters step number `to`.' },
    TURN_PAGE: { description: 'Stores `to` as the page within the step, such as a slide of a debrief.' },
    SET_ASIDE: { description: 'Leaves the projector to the teacher, to improvise.' },
    RESUME: { description: 'Comes back to the step.' },
  } as const,
});

const PlanRunType = builder.objectRef<Run>('PlanRun').implement({
  description: "A lesson's own copy of a plan, and where the lesson stands in it.",
  fields: (t) => ({
    id: t.id({ description: 'Its steps never change under this id.', resolve: ({ cursor }) => cursor.runId }),
    title: t.exposeString('title', { description: "The plan's title." }),
    steps: t.expose('steps', { type: [PlanStepType], description: `In order: ${MAX_STEPS} at most.` }),
    stepCount: t.int({ description: 'How many steps it has.', resolve: ({ steps }) => steps.length }),
    position: t.int({
      description:
        "The current step's number, from 1. It is 0 before the first, and `stepCount` + 1 at the end.",
      resolve: ({ cursor }) => cursor.position,
    }),
    step: t.field({
      type: PlanStepType,
      nullable: true,
      description: 'The current step. Null before the first and at the end.',
      resolve: ({ steps, cursor }) => steps[cursor.position - 1],
    }),
    nextStep: t.field({
      type: PlanStepType,
      nullable: true,
      description: 'Null from the last step on.',
      resolve: ({ steps, cursor }) => steps[cursor.position],
    }),
    phase: t.expose('phase', { type: PhaseType, description: 'DONE where there is no step.' }),
    page: t.int({ description: 'Within the step, from 0.', resolve: ({ cursor }) => cursor.page }),
    aside: t.exposeBoolean('aside', {
      description:
        'Whether the teacher is improvising: they said so, or started a round or a question of their own.',
    }),
    subjectIds: t.exposeIDList('subjectIds', {
      description:
        "What the step shows: its round or its question, or a debrief's round and the one beside it.",
    }),
    begunAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When the first step was entered. Null before that.',
      resolve: ({ cursor }) => cursor.begunAt,
    }),
    cue: t.string({ description: 'Names this state, for `planPress`.', resolve: cueOf }),
  }),
});

builder.objectField(LessonType, 'planRun', (t) =>
  t.field({
    type: PlanRunType,
    nullable: true,
    description: 'Null unless the lesson has a plan and the viewer runs the lesson.',
    resolve: (room, _args, context) =>
      viewerRuns(context, room) ? context.services.plans.runs.of(room) : null,
  }),
);

builder.mutationFields((t) => ({
  planStart: t.field({
    type: LessonType,
    description:
      'Gives an open lesson a copy of a plan, in the place of any that it had. It stands before the first step.',
    authScopes: SIGNED_IN,
    args: {
      ...lessonIdArg,
      planId: t.arg.id({ required: true, description: 'Any plan that the caller sees.' }),
      requestId: t.arg.string({ description: REQUEST_ID }),
    },
    async resolve(_root, { lessonId, planId, requestId }, context) {
      const { runs, library } = context.services.plans;
      const [teacher, room] = [viewerOf(context), await ownLesson(context, lessonId)];
      await runs.start(teacher, room, await library.require(teacher, planId), requestId);
      return room;
    },
  }),
  planPress: t.field({
    type: LessonType,
    description: "Moves a lesson's plan on. For whoever runs the lesson.",
    authScopes: SIGNED_IN,
    args: {
      ...lessonIdArg,
      cue: t.arg.string({
        required: true,
        description:
          'The `cue` that the press was made on. Any but the latest is STALE, so a resend moves nothing.',
      }),
      press: t.arg({ type: PressType, required: true, description: 'What to do.' }),
      to: t.arg.int({ description: 'For GO_TO and TURN_PAGE.' }),
    },
    async resolve(_root, { lessonId, ...request }, context) {
      const room = await ownLesson(context, lessonId);
      await context.services.plans.runs.press(viewerOf(context), room, request);
      return room;
    },
  }),
  planStop: t.field({
    type: LessonType,
    description: 'Takes the plan out of an open lesson. A round or a question that is under way goes on.',
    authScopes: SIGNED_IN,
    args: lessonIdArg,
    async resolve(_root, { lessonId }, context) {
      const room = await ownLesson(context, lessonId);
      await context.services.plans.runs.stop(room);
      return room;
    },
  }),
}));
