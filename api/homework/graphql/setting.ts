import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { GameType } from '../../play/graphql/game.ts';
import { BotStyleType } from '../../play/graphql/player.ts';
import { COACH, REQUEST_ID, showTo } from '../../play/graphql/resolving.ts';
import { GameSetupInput, setupFrom } from '../../play/graphql/setup.ts';
import { MOST_GAMES } from '../setting/checks.ts';
import { assignmentIdArg, AssignmentType, MarkingType } from './assignment.ts';

const CreateInput = builder.inputType('AssignmentCreateInput', {
  description: 'A piece of homework to set.',
  fields: (t) => ({
    courseId: t.id({ required: true, description: 'The course whose students get it, latecomers included.' }),
    title: t.string({ required: true, description: 'What it is called.' }),
    game: t.field({ type: GameSetupInput, required: true, description: 'The game and its house rules.' }),
    games: t.int({
      description: `How many each student plays, from 1 to ${MOST_GAMES}. Needed unless it is marked for ENTRY.`,
    }),
    dueAt: t.field({ type: 'DateTime', required: true, description: 'When unfinished games are abandoned.' }),
    opensAt: t.field({ type: 'DateTime', description: 'When students may begin. Now unless given.' }),
    marking: t.field({
      type: MarkingType,
      description: 'COMPLETION unless given. ENTRY opens a tournament.',
    }),
    bot: t.field({ type: BotStyleType, description: 'The opponent. PERFECT unless given.' }),
    coach: t.boolean({ description: COACH }),
    sectionIds: t.idList({ description: 'Only for the students of these sections. For all unless given.' }),
    requestId: t.string({ description: REQUEST_ID }),
  }),
});

const UpdateInput = builder.inputType('AssignmentUpdateInput', {
  description: 'Changes to a piece of homework. What is left out stays.',
  fields: (t) => ({
    title: t.string({ description: 'What it is called.' }),
    game: t.field({
      type: GameSetupInput,
      description: 'The game and its house rules, until a student has begun.',
    }),
    games: t.int({ description: 'How many each student plays. With fewer, the first started count.' }),
    dueAt: t.field({
      type: 'DateTime',
      description:
        'A later one extends the time for all, and abandoned games are replaced. It publishes a draft.',
    }),
    opensAt: t.field({ type: 'DateTime', description: 'When students may begin.' }),
    marking: t.field({
      type: MarkingType,
      description: 'COMPLETION or JUDGEMENT. Every mark follows at once.',
    }),
    bot: t.field({ type: BotStyleType, description: 'The opponent in games that start from now on.' }),
    coach: t.boolean({ description: 'Whether games that start from now on have the coach.' }),
    sectionIds: t.idList({
      description: 'An empty list stands for the whole course. Whoever has begun keeps it.',
    }),
  }),
});

const idArg = builder.args((t) => ({ id: t.id({ required: true, description: "The homework's id." }) }));

builder.mutationFields((t) => ({
  assignmentCreate: t.field({
    type: AssignmentType,
    description: "Sets homework. For a course's staff.",
    authScopes: SIGNED_IN,
    args: { input: t.arg({ type: CreateInput, required: true, description: 'What, for whom and by when.' }) },
    resolve(_root, { input }, context) {
      const { homework, play } = context.services;
      return homework.assignments.create(viewerOf(context), {
        ...input,
        setup: setupFrom(play.registry, input.game),
      });
    },
  }),
  assignmentUpdate: t.field({
    type: AssignmentType,
    description: "Changes homework, or extends its time for all. For its course's staff.",
    authScopes: SIGNED_IN,
    args: { ...idArg, input: t.arg({ type: UpdateInput, required: true, description: 'What changes.' }) },
    resolve(_root, { id, input }, context) {
      const { homework, play } = context.services;
      const setup = input.game && setupFrom(play.registry, input.game);
      return homework.assignments.update(viewerOf(context), id, { ...input, setup });
    },
  }),
  assignmentDelete: t.boolean({
    description:
      'Removes homework with its games and marks, for good. Once a student has begun, that takes an owner.',
    authScopes: SIGNED_IN,
    args: idArg,
    async resolve(_root, { id }, context) {
      await context.services.homework.assignments.delete(viewerOf(context), id);
      await context.services.sweeper.sweep();
      return true;
    },
  }),
  assignmentPlay: t.field({
    type: GameType,
    description:
      "The viewer's running game of it, or else their next, in the other seat. Refused as CONFLICT outside its times, and when no game is left.",
    authScopes: SIGNED_IN,
    args: assignmentIdArg,
    resolve: async (_root, { assignmentId }, context) =>
      showTo(context, await context.services.homework.playing.play(viewerOf(context), assignmentId)),
  }),
}));
