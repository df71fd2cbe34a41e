import { builder, SIGNED_IN } from '../../../graphql/builder.ts';
import { viewerOf } from '../../../graphql/context.ts';
import { mayBeLeftBehind, mayUninvite } from '../../table/invitations.ts';
import { GameType } from '../game.ts';
import { PlayerType } from '../player.ts';
import { gameIdArg, submit } from '../resolving.ts';

const InvitationType = builder.enumType('Invitation', {
  description: "What has become of a classmate's invitation to a game.",
  values: {
    PENDING: { description: 'Not answered yet. The game runs, and waits when their turn comes.' },
    ACCEPTED: { description: 'They accepted it, or simply moved.' },
    DECLINED: { description: 'They left without having accepted.' },
    UNANSWERED: { description: 'The game went on without them, or ended, before they answered.' },
  } as const,
});

builder.objectFields(PlayerType, (t) => ({
  invitation: t.expose('invitation', {
    type: InvitationType,
    nullable: true,
    description: 'Null unless a classmate seated them.',
  }),
  invited: t.boolean({
    description: 'Seated by a classmate, and has neither accepted nor left.',
    resolve({ table, seat }) {
      const { invited = false, joined, left } = table.seats[seat] ?? {};
      return invited && !joined && !left;
    },
  }),
  declined: t.boolean({
    description: 'Seated by a classmate, and chose to leave without having accepted.',
    resolve: ({ invitation }) => invitation === 'DECLINED',
  }),
  canUninvite: t.boolean({
    description: 'Whether they have not turned up, and the viewer may go on without them.',
    resolve: ({ table, seat }, _args, context) =>
      mayBeLeftBehind(context.services.play.registry.get(table.header.kind).rules, table, seat) &&
      mayUninvite(viewerOf(context), table),
  }),
}));

builder.mutationFields((t) => ({
  gameAccept: t.field({
    type: GameType,
    description: "Accepts a classmate's invitation, as a first move also does. Repeating it does no harm.",
    authScopes: SIGNED_IN,
    args: gameIdArg,
    resolve: (_root, { gameId }, context) =>
      submit(context, gameId, { type: 'ACCEPT', ownerId: viewerOf(context).id }),
  }),
  gameUninvite: t.field({
    type: GameType,
    description:
      'Goes on without someone who has not answered their invitation, or whom a teacher seated outside a lesson and who has yet to move. ' +
      'For whoever started the game and admins, and for invited players once the starter has left. Repeating it does no harm.',
    authScopes: SIGNED_IN,
    args: { ...gameIdArg, playerId: t.arg.id({ required: true, description: 'Who has not answered.' }) },
    resolve: (_root, { gameId, playerId }, context) =>
      submit(context, gameId, { type: 'UNINVITE', playerId }),
  }),
}));
