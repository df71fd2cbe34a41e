import { builder, SIGNED_IN } from '../../../graphql/builder.ts';
import { live } from '../../../graphql/live.ts';
import type { Runner } from '../../../play/definition/spectating.ts';
import { GameType } from '../../../play/graphql/game.ts';
import { type Player, playerOf, PlayerType } from '../../../play/graphql/player.ts';
import { requireRuns } from '../../access.ts';
import {
  type Broadcast,
  broadcastTopic,
  LANES,
  type TableOnShow,
} from '../../monitor/broadcast/broadcaster.ts';
import { RESULT_EVERY_MS, RESULTS_SHOWN } from '../../monitor/broadcast/latest-results.ts';
import { DWELL_MS, LINGER_MS } from '../../monitor/broadcast/spotlight.ts';
import { monitorTopic } from '../../monitor/monitor.ts';
import { lessonTopic } from '../../rooms.ts';
import { lessonIdArg, overviewThrottleMs } from '../resolving.ts';

const THROTTLE_MS = 400;

const SeatType = builder
  .objectRef<Player & Partial<Runner> & { name: string | null }>('SeatOnShow')
  .implement({
    description: 'A seat at a table that a room is shown.',
    fields: (t) => ({
      player: t.field({ type: PlayerType, description: 'Whose it is.', resolve: playerOf }),
      name: t.exposeString('name', {
        nullable: true,
        description:
          "A participant's name in the lesson. Null without `names`, and for the teacher, a bot and someone who was removed.",
      }),
      isTeacher: t.boolean({
        description: "Whether it is the teacher's seat.",
        resolve: ({ table, seat }) => table.seats[seat]?.ownerId === table.header.supervisorId,
      }),
      points: t.exposeInt('points', {
        nullable: true,
        description: 'How far they have come. Null unless the game is a race.',
      }),
      atStake: t.exposeInt('atStake', {
        nullable: true,
        description: 'What their turn would add, and may yet lose. Null unless the game is a race.',
      }),
    }),
  });

const TableType = builder.objectRef<TableOnShow>('TableOnShow').implement({
  description: 'A game of a round, as a room is shown it.',
  fields: (t) => ({
    number: t.exposeInt('number', { description: 'From 1. The same people keep it all through the round.' }),
    goal: t.int({
      nullable: true,
      description: 'The points that win. Null unless the game is a race.',
      resolve: ({ race }) => race?.goal,
    }),
    seats: t.field({
      type: [SeatType],
      description: 'In playing order.',
      resolve: ({ game: { table }, names, race }) =>
        names.map((name, seat) => ({ table, seat, name, ...race?.runners[seat] })),
    }),
    game: t.expose('game', {
      type: GameType,
      description:
        "As someone without a seat sees it: an open hand is hidden even if it is the viewer's own.",
    }),
  }),
});

export const BroadcastType = builder.objectRef<Broadcast>('Broadcast').implement({
  description:
    "A lesson's latest round, for a screen that faces the room. Neither what it shows nor when depends on a hidden hand.",
  fields: (t) => ({
    featured: t.expose('featured', {
      type: TableType,
      nullable: true,
      description:
        `The game nearest to being decided. It stays ${DWELL_MS / 1000} seconds at least, and ` +
        `${LINGER_MS / 1000} after its result. Null until the broadcast has seen a running game.`,
    }),
    lanes: t.expose('lanes', {
      type: [TableType],
      description: `Every table in order, or of more than ${LANES}, that many of those in front. Each keeps its place in the list.`,
    }),
    tableCount: t.int({
      description: 'How many tables the round has.',
      resolve: ({ room }) => room.latestRound?.parties.size ?? 0,
    }),
    results: t.expose('results', {
      type: [TableType],
      description: `Up to ${RESULTS_SHOWN} ended games. A newer one comes in at the front, ${RESULT_EVERY_MS / 1000} seconds apart at least.`,
    }),
  }),
});

builder.subscriptionField('broadcast', (t) =>
  t.field({
    type: BroadcastType,
    description: `What the projector shows, now and after changes, ${THROTTLE_MS} ms apart at least. For whoever runs the lesson.`,
    authScopes: SIGNED_IN,
    args: {
      ...lessonIdArg,
      names: t.arg.boolean({
        description: "Whether seats and the podium bear participants' names. True unless given.",
      }),
    },
    subscribe(_root, { lessonId, names }, context) {
      const { rooms, broadcaster } = context.services.lessons;
      return live<Broadcast>(context, {
        topics: () => [lessonTopic(lessonId), monitorTopic(lessonId), broadcastTopic(lessonId)],
        read: async (viewer) => broadcaster.of(requireRuns(viewer, await rooms.get(lessonId)), names ?? true),
        same: (sent, next) => sent.stamp === next.stamp,
        throttleMs: ({ room }) => overviewThrottleMs(room, THROTTLE_MS),
      });
    },
    resolve: (broadcast: Broadcast) => broadcast,
  }),
);
