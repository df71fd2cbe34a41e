import { anyRole, builder, SIGNED_IN } from '../graphql/builder.ts';
import { viewerOf } from '../graphql/context.ts';
import { Refusal } from '../platform/refusal.ts';
import { GameType } from '../play/graphql/game.ts';
import { BotStyleType } from '../play/graphql/player.ts';
import {
  COACH,
  gameIdArg,
  REQUEST_ID,
  requireVisible,
  showTo,
  submit,
  TURN_SECONDS,
} from '../play/graphql/resolving.ts';
import { GameSetupInput, setupFrom } from '../play/graphql/setup.ts';
import { requestKeyOf } from '../play/starting/starter.ts';
import { seatsHeldBy } from '../play/table/table.ts';
import { handOverAll, mayHandOver, practiceGame } from './seats.ts';

const PracticeInput = builder.inputType('PracticeStartInput', {
  description: 'A game of the caller against bots.',
  fields: (t) => ({
    kind: t.string({
      description:
        'The name of the game\'s type without "Game", for its standard rules. Give this or `game`.',
    }),
    game: t.field({ type: GameSetupInput, description: 'The game and its house rules.' }),
    bots: t.field({ type: [BotStyleType], required: true, description: 'The opponents, in playing order.' }),
    seat: t.int({ description: "The caller's position in the playing order, from 1. First unless given." }),
    coach: t.boolean({ description: COACH }),
    turnSeconds: t.int({ description: TURN_SECONDS }),
    requestId: t.string({ description: REQUEST_ID }),
  }),
});

const botArg = builder.args((t) => ({
  bot: t.field({ type: BotStyleType, description: 'PERFECT unless given.' }),
}));

builder.interfaceField(GameType, 'canHandOver', (t) =>
  t.boolean({
    description: 'Whether the viewer has a seat that they may hand to a bot.',
    resolve({ table, past }, _args, context) {
      const viewer = viewerOf(context);
      const ownSeat = seatsHeldBy(table, viewer.id).some((seat) => !table.seats[seat]?.bot);
      return (
        !past &&
        table.status === 'RUNNING' &&
        ownSeat &&
        mayHandOver(viewer) &&
        table.header.assignmentId === null
      );
    },
  }),
);

builder.mutationFields((t) => ({
  practiceStart: t.field({
    type: GameType,
    description: 'Starts a game against bots. For students and teachers.',
    authScopes: anyRole('STUDENT', 'TEACHER'),
    args: {
      input: t.arg({ type: PracticeInput, required: true, description: 'What to play, and against whom.' }),
    },
    async resolve(_root, { input }, context) {
      const { play } = context.services;
      const viewer = viewerOf(context);
      const requestKey = requestKeyOf(viewer, 'practice', input.requestId);
      return showTo(
        context,
        await play.starter.start(viewer, requestKey, () =>
          practiceGame(play, viewer, { ...input, ...setupFrom(play.registry, input.game, input.kind) }),
        ),
      );
    },
  }),
  gameHandOver: t.field({
    type: GameType,
    description: "Lets a bot move for the caller, who stays the seat's owner. For teachers.",
    authScopes: SIGNED_IN,
    args: { ...gameIdArg, ...botArg },
    async resolve(_root, { gameId, bot }, context) {
      const viewer = viewerOf(context);
      await requireVisible(context, gameId);
      if (!mayHandOver(viewer)) {
        throw new Refusal('FORBIDDEN', 'Only a teacher may hand a seat to a bot.', {
          reason: 'NO_HAND_OVER',
        });
      }
      return submit(context, gameId, { type: 'HAND_OVER', ownerId: viewer.id, bot: bot ?? 'PERFECT' });
    },
  }),
  gameTakeBack: t.field({
    type: GameType,
    description: "Takes the caller's seat back from a bot. Repeating it does no harm.",
    authScopes: SIGNED_IN,
    args: gameIdArg,
    resolve: (_root, { gameId }, context) =>
      submit(context, gameId, { type: 'HAND_OVER', ownerId: viewerOf(context).id, bot: null }),
  }),
  gameHandOverAll: t.int({
    description:
      'Lets a bot move for the caller in all their running games, and says how many that changed. For teachers.',
    authScopes: anyRole('TEACHER'),
    args: botArg,
    resolve: (_root, { bot }, context) =>
      handOverAll(context.services.play, viewerOf(context), bot ?? 'PERFECT'),
  }),
  gameTakeBackAll: t.int({
    description: "Takes back all the caller's seats from bots, and says in how many games.",
    authScopes: SIGNED_IN,
    resolve: (_root, _args, context) => handOverAll(context.services.play, viewerOf(context), null),
  }),
}));
