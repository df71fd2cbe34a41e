import { anyRole, builder, NULL_WHEN_HIDDEN } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { GameType } from '../../play/graphql/game.ts';
import { BotStyleType, PlayerType, seatOf } from '../../play/graphql/player.ts';
import { COACH, REQUEST_ID, showTo } from '../../play/graphql/resolving.ts';
import { GameSetupInput, setupFrom } from '../../play/graphql/setup.ts';
import { requestKeyOf } from '../../play/starting/starter.ts';
import { readLines } from '../lines.ts';
import { strategyGame } from '../practice.ts';
import { StrategyLineInput, StrategyLineType } from './lines.ts';

const PlayInput = builder.inputType('StrategyPlayInput', {
  description: 'A game in which one seat follows a written strategy.',
  fields: (t) => ({
    game: t.field({ type: GameSetupInput, required: true, description: 'The game and its house rules.' }),
    strategy: t.field({ type: [StrategyLineInput], required: true, description: 'Its lines, in order.' }),
    watchAgainst: t.field({
      type: BotStyleType,
      description:
        "The strategy plays this bot from the caller's seat, and the game is not in the caller's record. Unless given, the caller plays against the strategy.",
    }),
    seat: t.int({ description: "The caller's position in the playing order, 1 or 2. First unless given." }),
    coach: t.boolean({ description: COACH }),
    requestId: t.string({ description: REQUEST_ID }),
  }),
});

builder.objectFields(PlayerType, (t) => ({
  followsStrategy: t.exposeBoolean('followsStrategy', {
    description: 'Whether a written strategy moves for the seat.',
  }),
  strategy: t.field({
    type: [StrategyLineType],
    description: "That strategy's lines. Null for anyone but its author, who may enter it in a tournament.",
    ...NULL_WHEN_HIDDEN,
    authScopes: ({ table }, _args, { viewer }) => table.header.supervisorId === viewer?.id,
    resolve: (player) => seatOf(player)?.lines,
  }),
}));

builder.mutationField('strategyPlay', (t) =>
  t.field({
    type: GameType,
    description: 'Starts a game against a written strategy, or one to watch. For students and teachers.',
    authScopes: anyRole('STUDENT', 'TEACHER'),
    args: {
      input: t.arg({ type: PlayInput, required: true, description: 'The strategy, and who meets it.' }),
    },
    async resolve(_root, { input }, context) {
      const { play } = context.services;
      const viewer = viewerOf(context);
      const table = await play.starter.start(
        viewer,
        requestKeyOf(viewer, 'strategy', input.requestId),
        () => {
          const setup = setupFrom(play.registry, input.game);
          const lines = readLines(play.registry, setup, input.strategy);
          return strategyGame(play, viewer, { ...input, ...setup, lines });
        },
      );
      return showTo(context, table);
    },
  }),
);
