import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import type { Adjusted } from '../setting/adjustments.ts';
import { assignmentIdArg } from './assignment.ts';
import { WorkType } from './work.ts';

const whoseArgs = {
  ...assignmentIdArg,
  ...builder.args((t) => ({
    studentId: t.id({ required: true, description: 'A student to whom it is set.' }),
  })),
};

const ADJUSTING = { type: WorkType, nullable: true, authScopes: SIGNED_IN } as const;
const FOR_STAFF = "For the course's staff. Null if only this kept the homework set to them.";

const workAfter = ({ services }: Context, { assignment, student }: Adjusted) =>
  services.homework.marks.ofStudent(assignment, student);

builder.mutationFields((t) => ({
  assignmentExtend: t.field({
    ...ADJUSTING,
    description: `Gives one student more time, in which an abandoned game is replaced, or a closed tournament takes their entry for the mark alone. ${FOR_STAFF}`,
    args: {
      ...whoseArgs,
      dueAt: t.arg({
        type: 'DateTime',
        description: 'Their own due time. Without it, the extension is taken back.',
      }),
    },
    resolve: async (_root, { dueAt, ...whose }, context) =>
      workAfter(
        context,
        await context.services.homework.adjustments.extend(viewerOf(context), whose, dueAt ?? null),
      ),
  }),
  assignmentExcuse: t.field({
    ...ADJUSTING,
    description: `Lets one student off, so that they get no mark. They may still play. ${FOR_STAFF}`,
    args: {
      ...whoseArgs,
      excused: t.arg.boolean({ description: 'False takes the excuse back. True unless given.' }),
    },
    resolve: async (_root, { excused, ...whose }, context) =>
      workAfter(
        context,
        await context.services.homework.adjustments.excuse(viewerOf(context), whose, excused ?? true),
      ),
  }),
  assignmentOverride: t.field({
    ...ADJUSTING,
    description: `Gives one student a mark in place of the one that they earned, and ends any excuse. ${FOR_STAFF}`,
    args: {
      ...whoseArgs,
      mark: t.arg.float({
        description: 'From 0 to 100. Without it, the mark that they earned stands again.',
      }),
      note: t.arg.string({ description: 'Why, for the student to read.' }),
    },
    async resolve(_root, { mark, note, ...whose }, context) {
      const { adjustments } = context.services.homework;
      return workAfter(context, await adjustments.override(viewerOf(context), whose, mark ?? null, note));
    },
  }),
}));
