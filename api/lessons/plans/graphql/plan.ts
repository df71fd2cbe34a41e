import { builder } from '../../../graphql/builder.ts';
import { viewerOf } from '../../../graphql/context.ts';
import { sumBy } from '../../../platform/structures/collections.ts';
import { writePlanFile } from '../file.ts';
import { MAX_NOTES_LENGTH, MAX_STEPS, MINUTES, type Plan, type Step } from '../plan.ts';

builder.scalarType('StepSettings', {
  description:
    "What a step of a plan needs, as a JSON object. The guide to plans' files lists each kind's fields.",
  serialize: (settings) => settings,
  // Checked with the whole plan, so that a refusal can name the step.
  parseValue: (settings) => settings,
});

const KIND = 'Such as note, question, round or debrief.';

export const PlanStepType = builder.objectRef<Step>('PlanStep').implement({
  description: 'One step of a plan.',
  fields: (t) => ({
    kind: t.exposeString('kind', { description: KIND }),
    minutes: t.exposeInt('minutes', {
      nullable: true,
      description: 'How long it should take, if the plan says.',
    }),
    notes: t.exposeString('notes', {
      description:
        'For the teacher alone, with any answers. A page that faces the room must not ask for them.',
    }),
    settings: t.expose('settings', { type: 'StepSettings', description: 'The room may see all of these.' }),
  }),
});

export const PlanType = builder.objectRef<Plan>('Plan').implement({
  description: "A saved list of steps for a lesson. It is its course's or, outside any course, its author's.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Identifies the plan.' }),
    version: t.exposeInt('version', { description: 'Raised by each edit.' }),
    title: t.exposeString('title', { description: 'What it is called.' }),
    summary: t.exposeString('summary', { description: 'What it teaches. May be empty.' }),
    courseId: t.exposeID('courseId', { nullable: true, description: 'Null outside any course.' }),
    shipped: t.boolean({
      description: 'Whether it comes with Facedown. Such a plan can be run and copied, but not changed.',
      resolve: ({ authorId }) => authorId === null,
    }),
    minutes: t.int({
      description: "The sum of its steps' minutes.",
      resolve: ({ steps }) => sumBy(steps, ({ minutes }) => minutes ?? 0),
    }),
    steps: t.expose('steps', { type: [PlanStepType], description: `In order: ${MAX_STEPS} at most.` }),
    stepCount: t.int({ description: 'How many steps it has.', resolve: ({ steps }) => steps.length }),
    changedAt: t.expose('changedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it was last saved. Null for a shipped plan.',
    }),
    canEdit: t.boolean({
      description: 'Whether the viewer may change it.',
      resolve: async (plan, _args, context) =>
        (await context.services.plans.library.rights(viewerOf(context), plan)).edit,
    }),
    canDelete: t.boolean({
      description: 'Whether the viewer may delete it.',
      resolve: async (plan, _args, context) =>
        (await context.services.plans.library.rights(viewerOf(context), plan)).delete,
    }),
    file: t.string({
      description: 'The text of a file for `planImport`, on this server or another. It has the notes too.',
      resolve: writePlanFile,
    }),
  }),
});

const StepInput = builder.inputType('PlanStepInput', {
  description: 'One step of a plan.',
  fields: (t) => ({
    kind: t.string({ required: true, description: KIND }),
    minutes: t.int({ description: `From ${MINUTES.min} to ${MINUTES.max}.` }),
    notes: t.string({ description: `For the teacher alone: ${MAX_NOTES_LENGTH} characters at most.` }),
    settings: t.field({ type: 'StepSettings', description: 'What its kind needs.' }),
  }),
});

export const PlanInput = builder.inputType('PlanInput', {
  description: 'All of a plan. A refusal that concerns a step has its number in `extensions.step`.',
  fields: (t) => ({
    title: t.string({ required: true, description: 'What it is called.' }),
    summary: t.string({ description: 'What it teaches.' }),
    steps: t.field({ type: [StepInput], required: true, description: `In order: 1 to ${MAX_STEPS}.` }),
  }),
});
