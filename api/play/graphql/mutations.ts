import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { GameType } from './game.ts';
import { gameIdArg, requireVisible, showTo, submit } from './resolving.ts';

builder.mutationFields((t) => ({
  gameLeave: t.field({
    type: GameType,
    description:
      "Leaves a running game, or declines a classmate's. With playerId, only that one of the caller's seats leaves.",
    authScopes: SIGNED_IN,
    args: {
      ...gameIdArg,
      playerId: t.arg.id({ description: "One of the caller's seats on a shared device." }),
    },
    resolve: (_root, { gameId, playerId }, context) =>
      submit(context, gameId, { type: 'LEAVE', ownerId: viewerOf(context).id, playerId }),
  }),
  gameCallOff: t.field({
    type: GameType,
    description: 'Abandons a game with no winner. For whoever started it, and admins.',
    authScopes: SIGNED_IN,
    args: gameIdArg,
    resolve: (_root, { gameId }, context) => submit(context, gameId, { type: 'CALL_OFF' }),
  }),
  gameAcknowledge: t.field({
    type: GameType,
    description: "Takes an ended game's result out of the caller's inbox. Repeating it does no harm.",
    authScopes: SIGNED_IN,
    args: gameIdArg,
    async resolve(_root, { gameId }, context) {
      const table = await requireVisible(context, gameId);
      await context.services.play.results.acknowledge(viewerOf(context), table, context.services.clock.now());
      return showTo(context, table);
    },
  }),
  gameAcknowledgeAll: t.int({
    description: "Takes every result out of the caller's inbox, and says how many there were.",
    authScopes: SIGNED_IN,
    resolve: (_root, _args, context) => context.services.play.results.acknowledgeAll(viewerOf(context)),
  }),
  gameRematch: t.field({
    type: GameType,
    description:
      "Starts another game with an ended one's settings, for the caller and those who played it to the end. While that one runs, everyone who asks gets it.",
    authScopes: SIGNED_IN,
    args: gameIdArg,
    async resolve(_root, { gameId }, context) {
      const past = await requireVisible(context, gameId);
      return showTo(context, await context.services.play.rematches.start(viewerOf(context), past));
    },
  }),
}));
