import type { TournamentEntry } from '../../../generated/prisma/client.ts';
import { builder } from '../../../graphql/builder.ts';
import { type Context, viewerOf } from '../../../graphql/context.ts';
import { badCursor, pageArgs, pageOf, pageSize } from '../../../graphql/paging.ts';
import { inRange } from '../../../lessons/access.ts';
import { LessonType } from '../../../lessons/graphql/lesson.ts';
import { GameSetupType } from '../../../play/graphql/setup.ts';
import { StrategyLineType } from '../../graphql/lines.ts';
import { maxEntriesOf } from '../../lines.ts';
import { runsTournament } from '../access.ts';
import { courseIdOf, gameOf, linesOf, summaryOf, type Tournament } from '../store.ts';
import { BandType, BestPlayType, CrossTableType, StandingConnection, StandingType } from './standing.ts';

const BLOCK = { min: 1, max: 25 };
const DEFAULT_BLOCK = 10;
const POSITIONS = { min: 0, max: 1_000_000 };

const StatusType = builder.enumType('TournamentStatus', {
  description: 'How far a tournament has come.',
  values: {
    OPEN: { description: 'Entries are taken, and nobody sees any but their own.' },
    SCORING: { description: 'It has closed, and the matches are being worked out.' },
    SCORED: { description: 'Its results are there.' },
  } as const,
});

const EntryType = builder.objectRef<TournamentEntry>('TournamentEntry').implement({
  description: "The viewer's own entry.",
  fields: (t) => ({
    strategy: t.field({ type: [StrategyLineType], description: 'Its lines.', resolve: linesOf }),
    enteredAt: t.expose('enteredAt', { type: 'DateTime', description: 'When it was last replaced.' }),
    carriedOver: t.exposeBoolean('carriedOver', {
      description: 'Whether it is unrevised from the run before.',
    }),
  }),
});

export const TournamentType = builder.objectRef<Tournament>('Tournament');

const otherRun = async (context: Context, id: string | null | undefined) => {
  const { finder } = context.services.tournaments;
  return id ? finder.ifSeen(viewerOf(context), await finder.held(id)) : null;
};

TournamentType.implement({
  description: 'A contest of written strategies, in which every entry meets every other.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Unique.' }),
    title: t.exposeString('title', { description: 'Shown to everyone who may enter.' }),
    setup: t.field({ type: GameSetupType, description: 'The game and its house rules.', resolve: gameOf }),
    courseId: t.id({
      nullable: true,
      description: "Its course, or its lesson's. Null outside any.",
      resolve: courseIdOf,
    }),
    lessonId: t.exposeID('lessonId', { nullable: true, description: 'Null unless it is in a lesson.' }),
    isHomework: t.exposeBoolean('homework', { description: 'Whether entering it is marked as homework.' }),
    status: t.field({
      type: StatusType,
      description: 'How far it has come.',
      resolve: ({ closedAt, scoredAt }) => (scoredAt ? 'SCORED' : closedAt ? 'SCORING' : 'OPEN'),
    }),
    progress: t.float({
      description: 'How much of the scoring is done, from 0 to 1.',
      resolve: (tournament, _args, { services }) => services.tournaments.scorer.progressOf(tournament),
    }),
    openedAt: t.expose('openedAt', { type: 'DateTime', description: 'From when it takes entries.' }),
    closesAt: t.expose('closesAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it closes by itself. Null if only a teacher, or the end of its lesson, closes it.',
    }),
    closedAt: t.expose('closedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Null while it is open.',
    }),
    run: t.exposeInt('run', {
      description: 'From 1. Running it again makes a tournament with the next number.',
    }),
    previous: t.field({
      type: TournamentType,
      nullable: true,
      description: 'The run before, if there is one.',
      resolve: ({ previousId }, _args, context) => otherRun(context, previousId),
    }),
    next: t.field({
      type: TournamentType,
      nullable: true,
      description: 'The run after, if there is one.',
      resolve: ({ next }, _args, context) => otherRun(context, next?.id),
    }),
    mayRun: t.boolean({
      description: 'Whether the viewer is one of its teachers.',
      resolve: (tournament, _args, context) => runsTournament(viewerOf(context), tournament),
    }),
    mayEnter: t.boolean({
      description:
        'Whether the viewer may enter it now. For homework that is handed in late, see `Work.canPlay`.',
      resolve: (tournament, _args, context) =>
        context.services.tournaments.entries.mayEnter(viewerOf(context), tournament),
    }),
    maxEntries: t.int({
      description: 'More are refused. It depends on the game and its rules.',
      resolve: (tournament, _args, { services }) => maxEntriesOf(services.play.registry, gameOf(tournament)),
    }),
    entryCount: t.int({
      description: 'Without those whose owners were removed, unenrolled or deactivated before it closed.',
      resolve: (tournament, _args, { services }) =>
        summaryOf(tournament)?.entries ?? services.tournaments.entries.count(tournament),
    }),
    carriedOverCount: t.int({
      description: 'How many of them are unrevised from the run before.',
      resolve: (tournament, _args, { services }) =>
        tournament.run > 1 ? services.tournaments.entries.countCarriedOver(tournament) : 0,
    }),
    myEntry: t.field({
      type: EntryType,
      nullable: true,
      description: 'Null unless the viewer has entered.',
      resolve: ({ id }, _args, context) => context.services.tournaments.entries.of(id, viewerOf(context).id),
    }),
    myStanding: t.field({
      type: StandingType,
      nullable: true,
      description: "Null unless it is scored and the viewer's entry counted.",
      resolve: (tournament, _args, context) =>
        context.services.tournaments.results.of(tournament, viewerOf(context).id),
    }),
    standings: t.field({
      type: StandingConnection,
      nullable: true,
      description: 'Best first. Null until it is closed and scored.',
      args: pageArgs,
      async resolve(tournament, { first, after }, { services }) {
        const size = pageSize(first);
        if (after != null && !/^\d{1,6}$/.test(after)) throw badCursor();
        if (!tournament.scoredAt) return null;
        const found = await services.tournaments.results.standings(tournament, Number(after ?? 0), size + 1);
        return pageOf(found, size, ({ position }) => String(position));
      },
    }),
    bestPlay: t.field({
      type: BestPlayType,
      nullable: true,
      description: 'Null until it is scored, and with no entry.',
      resolve: (tournament) => summaryOf(tournament)?.bestPlay,
    }),
    meanAgainstBestPlay: t.float({
      nullable: true,
      description:
        "The entries' mean chance against best play, by which runs compare. Null when `bestPlay` is.",
      resolve: (tournament) => summaryOf(tournament)?.meanAgainstBestPlay,
    }),
    bands: t.field({
      type: [BandType],
      nullable: true,
      description: 'The whole cross-table in ten bands at most, best first. Null until it is scored.',
      resolve: (tournament) => summaryOf(tournament)?.bands,
    }),
    crossTable: t.field({
      type: CrossTableType,
      nullable: true,
      extensions: { load: 'heavy' },
      description: 'Single matches, from the top unless told otherwise. Null until it is scored.',
      args: {
        size: t.arg.int({
          description: `How many rows and columns: ${DEFAULT_BLOCK} unless given, ${BLOCK.max} at most.`,
        }),
        rowsAfter: t.arg.int({ description: 'The position before the first row.' }),
        columnsAfter: t.arg.int({ description: 'The position before the first column.' }),
      },
      async resolve(tournament, args, { services }) {
        const size = inRange('size', args.size ?? DEFAULT_BLOCK, BLOCK);
        const from = (field: 'rowsAfter' | 'columnsAfter') =>
          services.tournaments.results.standings(
            tournament,
            inRange(field, args[field] ?? 0, POSITIONS),
            size,
          );
        return tournament.scoredAt && { rows: await from('rowsAfter'), columns: await from('columnsAfter') };
      },
    }),
  }),
});

builder.objectField(LessonType, 'tournament', (t) =>
  t.field({
    type: TournamentType,
    nullable: true,
    description: 'Its newest tournament, if it has any.',
    resolve: ({ lesson }, _args, context) =>
      lesson.tournamentId && context.viewer ? otherRun(context, lesson.tournamentId) : null,
  }),
);
