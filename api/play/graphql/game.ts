import { builder } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { hasDealer } from '../dealers.ts';
import { mayCallOff } from '../table/access.ts';
import { actionsOf } from '../table/actions.ts';
import type { Shown } from '../table/shown.ts';
import { seatsHeldBy } from '../table/table.ts';
import { fairnessOf, FairnessType } from './fairness.ts';
import { nameOfPerson, playerAt, playerOf, PlayerType } from './player.ts';
import { GameSetupType } from './setup.ts';

const isLive = ({ table, past }: Shown) => !past && table.status === 'RUNNING';

export const GameStatusType = builder.enumType('GameStatus', {
  description: 'Whether a game has ended, and how.',
  values: {
    RUNNING: { description: 'Being played, or paused.' },
    FINISHED: { description: 'Ended with a winner.' },
    ABANDONED: { description: 'Ended with no winner.' },
  } as const,
});

const StarterType = builder.objectRef<{ id: string }>('Starter').implement({
  description: 'The person who started a game, or who runs its lesson.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "Their User's id." }),
    name: t.string({
      description: 'Their name.',
      resolve: ({ id }, _args, context) => nameOfPerson(context, id),
    }),
  }),
});

export const GameType = builder.interfaceRef<Shown>('Game').implement({
  description: 'What all games have in common, as the viewer may see it.',
  resolveType: ({ table }) => `${table.header.kind}Game`,
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Identifies the game.' }),
    version: t.exposeInt('version', { description: 'Starts at 1 and rises with each accepted command.' }),
    status: t.expose('status', { type: GameStatusType, description: 'Whether it has ended, and how.' }),
    setup: t.field({
      type: GameSetupType,
      description: 'Which game it is, and its house rules.',
      resolve: ({ table }) => ({ kind: table.header.kind, houseRules: table.options.houseRules }),
    }),
    hasDealers: t.boolean({
      description: 'Whether it began with cards from dealers.',
      resolve: ({ table }) => table.header.needsDealers,
    }),
    awaitingDealer: t.exposeBoolean('awaitingDealer', {
      description: 'Whether a dealer has a card to enter.',
    }),
    lacksDealer: t.boolean({
      description: 'Whether a card is awaited and nobody is left who may enter it.',
      resolve: (game, _args, { services }) =>
        isLive(game) &&
        game.table.awaited?.from === 'dealer' &&
        hasDealer(services.roster.directory, game.table, game.table.header.courseId).then((found) => !found),
    }),
    players: t.field({
      type: [PlayerType],
      description: 'In playing order.',
      resolve: ({ table }) => table.seats.map((_, seat) => playerOf({ table, seat })),
    }),
    turn: t.field({
      type: PlayerType,
      nullable: true,
      description: 'Whose move it is, or whose card is being dealt; null once the game has ended.',
      resolve: ({ table }) => playerAt(table, table.awaited?.seat),
    }),
    winner: t.field({
      type: PlayerType,
      nullable: true,
      description: 'Null unless the game is finished.',
      resolve: ({ table }) => playerAt(table, table.winner),
    }),
    turnSeconds: t.exposeInt('turnSeconds', {
      nullable: true,
      description: 'The time for each move. Null without a clock.',
    }),
    deadline: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When the server moves for whoever is awaited. Null while no clock runs.',
      resolve: ({ table: { deadline, pausedAt }, past }, _args, { services }) =>
        deadline === null || pausedAt !== null || past ? null : services.play.playClock.toWallTime(deadline),
    }),
    paused: t.exposeBoolean('paused', { description: 'Whether moves and clocks are on hold.' }),
    calledOff: t.exposeBoolean('calledOff', { description: 'Whether it was abandoned by being called off.' }),
    fairness: t.field({
      type: FairnessType,
      nullable: true,
      description: "For checking the generator's draws. Null is kept for games that draw nothing.",
      resolve: ({ table }, _args, { services }) => fairnessOf(services.play.registry, table),
    }),
    startedBy: t.field({
      type: StarterType,
      description: 'Who started it.',
      resolve: ({ table }) => ({ id: table.header.supervisorId }),
    }),
    startedAt: t.expose('startedAt', { type: 'DateTime', description: 'When it started.' }),
    endedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'Null while it runs.',
      resolve: ({ table }) => table.endedAt,
    }),
    actions: t.stringList({
      description: 'What the viewer may do now, such as TAKE_CARD, STAND, DEAL_CARD, THROW or BANK.',
      resolve: ({ table, past }, _args, context) =>
        past
          ? []
          : actionsOf(context.services.play.registry.get(table.header.kind).rules, table, viewerOf(context)),
    }),
    acknowledged: t.boolean({
      description: "False while the result waits in the viewer's inbox, or is yet to come.",
      resolve: ({ table }, _args, context) =>
        table.status !== 'RUNNING' &&
        context.services.play.results.unreadBy(viewerOf(context).id).then((ids) => !ids.has(table.header.id)),
    }),
    canLeave: t.boolean({
      description: 'Whether the viewer has a seat to leave.',
      resolve: (game, _args, context) =>
        isLive(game) && seatsHeldBy(game.table, viewerOf(context).id).length > 0,
    }),
    canCallOff: t.boolean({
      description: 'Whether the viewer may call it off.',
      resolve: (game, _args, context) => isLive(game) && mayCallOff(viewerOf(context), game.table),
    }),
    canRematch: t.boolean({
      description: 'Whether the viewer may start another game with the same people.',
      args: {
        withLeavers: t.arg.boolean({
          description: 'If false, not where the game needs someone else who left it. True unless given.',
        }),
      },
      resolve: ({ table }, { withLeavers }, context) =>
        table.status !== 'RUNNING' &&
        context.services.play.rematches.isOffered(viewerOf(context), table, withLeavers ?? true),
    }),
  }),
});
