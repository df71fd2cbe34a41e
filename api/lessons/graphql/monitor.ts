import { builder } from '../../graphql/builder.ts';
import { badCursor, connectionOf, firstArg, pageArgs, pageOf, pageSize } from '../../graphql/paging.ts';
import { nameMatcher } from '../../roster/people/search.ts';
import { leaderboardOf, type LeaderboardLine, type WinCount, winCountsOf } from '../monitor/leaderboard.ts';
import type { Activity, Overview, Row } from '../monitor/monitor.ts';
import { mixesRules } from '../rounds/setup.ts';
import { LessonType } from './lesson.ts';
import { ActivityType, ParticipantType, roundsIn, type Span, spanArg } from './participant.ts';
import { viewerRuns } from './resolving.ts';

const ParticipantConnection = connectionOf<Row, { totalCount: number }>(
  'Participant',
  ParticipantType,
  'A page of participants, by name.',
);

builder.objectField(ParticipantConnection, 'totalCount', (t) =>
  t.exposeInt('totalCount', { description: 'How many there are on all pages.' }),
);

const LineType = builder.objectRef<LeaderboardLine>('LeaderboardLine').implement({
  description: 'A line of a leaderboard.',
  fields: (t) => ({
    rank: t.exposeInt('rank', { description: 'From 1. Equal wins share a rank.' }),
    id: t.id({ description: "The participant's id.", resolve: ({ participant }) => participant.userId }),
    name: t.string({
      description: 'Their name in the lesson.',
      resolve: ({ participant }) => participant.name,
    }),
    played: t.exposeInt('played', { description: 'Their games that count as played, as in a record.' }),
    wins: t.exposeInt('wins', { description: 'How many of those they won.' }),
  }),
});

const WinCountType = builder.objectRef<WinCount>('WinCount').implement({
  description: 'Those on a leaderboard who have won equally often.',
  fields: (t) => ({
    wins: t.exposeInt('wins', { description: 'How often.' }),
    participants: t.exposeInt('participants', { description: 'How many of them there are.' }),
  }),
});

const linesOf = ({ room }: Overview, span: Span) => leaderboardOf(room, roundsIn(room, span));

const isPresent = ({ activity }: Row) => activity !== 'REMOVED';

const MonitorType = builder.objectRef<Overview>('Monitor').implement({
  description: 'How a lesson is going. Nothing in it depends on a hidden hand.',
  fields(t) {
    const count = (activity: Activity, description: string) =>
      t.int({ description, resolve: ({ rows }) => rows.filter((row) => row.activity === activity).length });

    return {
      connected: t.int({
        description: 'Participants with a WebSocket open.',
        resolve: ({ rows }) => rows.filter((row) => isPresent(row) && row.connected).length,
      }),
      playing: count('PLAYING', 'Participants who are playing in good time.'),
      overdue: count('OVERDUE', 'Participants whose move is overdue.'),
      awaitingDealer: count('AWAITING_DEALER', 'Participants who wait for a dealer.'),
      finished: count('FINISHED', 'Participants who have played all their games of the round under way.'),
      removed: count('REMOVED', 'People who were removed.'),
      teacherMoves: t.exposeInt('teacherMoves', {
        description: "Games that wait for the teacher's own move.",
      }),
      participants: t.field({
        type: ParticipantConnection,
        description: 'By name. Those who were removed are listed only when asked for.',
        args: {
          activity: t.arg({ type: ActivityType, description: 'Only those who are doing this.' }),
          connected: t.arg.boolean({
            description: 'Only those who are connected, or with false only the others.',
          }),
          search: t.arg.string({
            description: 'Words that must all be in the name, whatever their case, accents and apostrophes.',
          }),
          ...pageArgs,
        },
        resolve({ rows }, { activity, connected, search, first, after }) {
          const size = pageSize(first);
          const isSought = nameMatcher(search);
          const matches = (row: Row) =>
            (activity ? row.activity === activity : isPresent(row)) &&
            (connected == null || row.connected === connected) &&
            isSought(row.participant.name);
          const start =
            after == null ? 0 : rows.findIndex(({ participant }) => participant.userId === after) + 1;
          if (after != null && start === 0) throw badCursor();
          const page = pageOf(
            rows.slice(start).filter(matches),
            size,
            ({ participant }) => participant.userId,
          );
          return { ...page, totalCount: rows.filter(matches).length };
        },
      }),
      newcomers: t.field({
        type: [ParticipantType],
        description: 'The latest to join first.',
        args: firstArg,
        resolve: ({ rows }, { first }) =>
          rows
            .filter(isPresent)
            .toSorted((a, b) => b.participant.joinedAt.getTime() - a.participant.joinedAt.getTime())
            .slice(0, pageSize(first)),
      }),
      leaderboard: t.field({
        type: [LineType],
        description: 'By wins, among those who have played a game.',
        args: { ...spanArg, ...firstArg },
        resolve: (overview, args) => linesOf(overview, args).slice(0, pageSize(args.first)),
      }),
      mixesRules: t.boolean({
        description: 'Whether counting the whole lesson adds up rounds of different games or house rules.',
        resolve: ({ room }, _args, { services }) => mixesRules(services.play.registry, room.rounds),
      }),
      winCounts: t.field({
        type: [WinCountType],
        description: 'The whole leaderboard without its names, most wins first.',
        args: spanArg,
        resolve: (overview, args) => winCountsOf(linesOf(overview, args)),
      }),
    };
  },
});

builder.objectField(LessonType, 'monitor', (t) =>
  t.field({
    type: MonitorType,
    nullable: true,
    description: 'Null unless the viewer runs the lesson.',
    resolve: (room, _args, context) =>
      viewerRuns(context, room) ? context.services.lessons.monitor.overviewOf(room) : null,
  }),
);
