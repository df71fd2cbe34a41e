import { builder } from '../../graphql/builder.ts';
import { nameOfPerson } from '../../play/graphql/player.ts';
import { scoreIn } from '../monitor/leaderboard.ts';
import { OVERDUE_MS, type Row } from '../monitor/monitor.ts';
import type { Room } from '../room.ts';

export const ActivityType = builder.enumType('Activity', {
  description: 'What a participant is doing.',
  values: {
    WAITING: { description: 'For a round, or for a seat in one.' },
    PLAYING: { description: 'In a game, or between two.' },
    OVERDUE: { description: `Their move has been due for ${OVERDUE_MS / 1000} seconds or more.` },
    AWAITING_DEALER: {
      description: 'A dealer has yet to enter their card, or their next game has no dealer.',
    },
    DEALING: { description: 'Named as a dealer of the round.' },
    FINISHED: { description: 'Has played all their games of the round.' },
    REMOVED: { description: 'Removed by the teacher.' },
  } as const,
});

const KindType = builder.enumType('ParticipantKind', {
  description: 'Where a participant comes from.',
  values: {
    MEMBER: { description: 'The roster.' },
    GUEST: { description: 'Typed a name, and exists for this lesson only.' },
    SIMULATED: { description: 'Made for a rehearsal, and played by a bot.' },
  } as const,
});

export const spanArg = builder.args((t) => ({
  wholeLesson: t.boolean({ description: 'Counts every round. Only the latest unless given.' }),
}));

export interface Span {
  readonly wholeLesson?: boolean | null;
}

export const roundsIn = ({ rounds }: Room, { wholeLesson }: Span) =>
  wholeLesson ? rounds : rounds.slice(-1);

const scoreOf = ({ room, participant }: Row, span: Span) => scoreIn(roundsIn(room, span), participant.userId);

export const ParticipantType = builder.objectRef<Row>('Participant').implement({
  description: 'Someone who has joined a lesson, as its teacher sees them.',
  fields: (t) => ({
    id: t.id({ description: "Their User's id.", resolve: ({ participant }) => participant.userId }),
    name: t.string({
      description: 'Unique within the lesson.',
      resolve: ({ participant }) => participant.name,
    }),
    kind: t.field({
      type: KindType,
      description: 'Where they come from.',
      resolve: ({ participant }) => participant.kind,
    }),
    joinedAt: t.field({
      type: 'DateTime',
      description: 'When they first joined.',
      resolve: ({ participant }) => participant.joinedAt,
    }),
    connected: t.exposeBoolean('connected', { description: 'Whether they have a WebSocket open.' }),
    activity: t.field({
      type: ActivityType,
      description: 'What they are doing.',
      resolve: ({ activity }) => activity,
    }),
    dueSince: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'Since when their move has been due. Null if none is.',
      resolve: ({ dueSince }) => dueSince,
    }),
    gameId: t.exposeID('gameId', { nullable: true, description: 'Their running game, if they have one.' }),
    standIn: t.boolean({
      description: 'Whether a bot moves for them until they are back.',
      resolve: ({ participant }) => participant.standIn,
    }),
    played: t.int({
      description: 'Their games that count as played, as in a record.',
      args: spanArg,
      resolve: (row, span) => scoreOf(row, span).played,
    }),
    wins: t.int({
      description: 'How many of those they won.',
      args: spanArg,
      resolve: (row, span) => scoreOf(row, span).wins,
    }),
    linkedToId: t.id({
      nullable: true,
      description: 'For a guest: the person on the roster who gets the credit, if any.',
      resolve: ({ participant }) => participant.linkedToId,
    }),
    linkedToName: t.string({
      nullable: true,
      description: "That person's name.",
      resolve: ({ participant: { linkedToId } }, _args, context) =>
        linkedToId && nameOfPerson(context, linkedToId),
    }),
  }),
});
