import { anyRole, builder, SIGNED_IN } from '../../../graphql/builder.ts';
import { viewerOf } from '../../../graphql/context.ts';
import { BotStyleType } from '../../../play/graphql/player.ts';
import {
  COACH,
  gameIdArg,
  moveArgs,
  PREFERRED_COURSE,
  REQUEST_ID,
  showTo,
  submit,
  TURN_SECONDS,
} from '../../../play/graphql/resolving.ts';
import { CardSourceType, RULES } from '../../../play/graphql/setup.ts';
import { requestKeyOf } from '../../../play/starting/starter.ts';
import { KIND, teacherAgainstStudent } from '../seating.ts';
import type { Command, Move } from '../state.ts';
import type { View } from '../view.ts';
import { CourtType, TwentyOneGameType } from './game.ts';
import { RulesInput } from './rules.ts';

const StartInput = builder.inputType('TwentyOneStartInput', {
  description: 'A game of the caller against a student, who moves first.',
  fields: (t) => ({
    studentId: t.id({ required: true, description: 'A member of Students, other than the caller.' }),
    preferredCourseId: t.id({ description: PREFERRED_COURSE }),
    rules: t.field({ type: RulesInput, description: RULES }),
    cardSource: t.field({ type: CardSourceType, description: 'RANDOM unless given.' }),
    bot: t.field({ type: BotStyleType, description: "Hands the caller's seat to this bot from the start." }),
    coach: t.boolean({ description: COACH }),
    turnSeconds: t.int({ description: TURN_SECONDS }),
    requestId: t.string({ description: REQUEST_ID }),
  }),
});

builder.mutationFields((t) => {
  const move = (type: Move, description: string) =>
    t.field({
      type: TwentyOneGameType,
      description,
      authScopes: SIGNED_IN,
      args: moveArgs,
      resolve: (_root, { gameId, version }, context) =>
        submit<View>(context, gameId, { type: 'MOVE', kind: KIND, command: { type }, version }),
    });

  return {
    twentyOneStart: t.field({
      type: TwentyOneGameType,
      description: 'Starts a game against a student. For teachers.',
      authScopes: anyRole('TEACHER'),
      args: { input: t.arg({ type: StartInput, required: true, description: 'Whom to play, and how.' }) },
      async resolve(_root, { input: { studentId, rules, bot, requestId, ...settings } }, context) {
        const { play, roster } = context.services;
        const teacher = viewerOf(context);
        const table = await play.starter.start(teacher, requestKeyOf(teacher, KIND, requestId), async () => {
          const [student] = await roster.people.seatable(teacher, [studentId]);
          return {
            ...settings,
            kind: KIND,
            houseRules: rules,
            seats: teacherAgainstStudent(teacher, student, bot),
          };
        });
        return showTo<View>(context, table);
      },
    }),
    twentyOneTakeCard: move('TAKE_CARD', 'Takes a card. With a dealer, the game then waits for it.'),
    twentyOneStand: move('STAND', "Stands: the caller's sum is fixed."),
    twentyOneDealCard: t.field({
      type: TwentyOneGameType,
      description:
        'Enters the awaited card. For dealers who are not playing in the game; the first valid entry counts.',
      authScopes: SIGNED_IN,
      args: {
        ...gameIdArg,
        points: t.arg.int({
          required: true,
          description: '6 to 10 at face value; jack, queen and king 10; ace 11.',
        }),
        court: t.arg({ type: CourtType, description: 'With 10 points, the picture to show on the card.' }),
        version: t.arg.int({
          required: true,
          description: 'The version that asked for the card, so that it cannot answer a later request.',
        }),
      },
      resolve(_root, { gameId, points, court, version }, context) {
        const command: Command = { type: 'DEAL_CARD', points, court: court ?? undefined };
        return submit<View>(context, gameId, { type: 'DEAL', kind: KIND, command, version });
      },
    }),
  };
});
