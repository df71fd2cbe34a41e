import { builder, SIGNED_IN } from '../../../graphql/builder.ts';
import { viewerOf } from '../../../graphql/context.ts';
import { live } from '../../../graphql/live.ts';
import { badCursor, connectionOf, pageArgs, pageOf, pageSize } from '../../../graphql/paging.ts';
import { lessonTopic } from '../../../lessons/rooms.ts';
import { isId } from '../../../platform/ids.ts';
import { GameSetupInput, setupFrom } from '../../../play/graphql/setup.ts';
import { PEOPLE_CHANGED } from '../../../roster/people/directory.ts';
import { StrategyLineInput } from '../../graphql/lines.ts';
import { noSuchTournament, runsTournament } from '../access.ts';
import { entriesTopic, type Tournament, tournamentTopic } from '../store.ts';
import { TournamentType } from './tournament.ts';

const THROTTLE_MS = 200;

const TournamentConnection = connectionOf<Tournament>(
  'Tournament',
  TournamentType,
  'A page of tournaments, newest first.',
);

const idArg = builder.args((t) => ({ id: t.id({ required: true, description: "The tournament's id." }) }));
const tournamentIdArg = builder.args((t) => ({
  tournamentId: t.id({ required: true, description: 'The tournament.' }),
}));

builder.queryFields((t) => ({
  tournament: t.field({
    type: TournamentType,
    nullable: true,
    description: 'Null when there is no such tournament or the viewer may not see it.',
    authScopes: SIGNED_IN,
    args: idArg,
    resolve: (_root, { id }, context) => context.services.tournaments.finder.find(viewerOf(context), id),
  }),
  tournaments: t.field({
    type: TournamentConnection,
    description: 'The tournaments that the viewer runs, or that are for them, newest first.',
    authScopes: SIGNED_IN,
    args: {
      courseId: t.arg.id({ description: 'Only those of this course and its lessons.' }),
      lessonId: t.arg.id({ description: 'Only those of this lesson.' }),
      open: t.arg.boolean({ description: 'Only open ones, or with false only closed ones.' }),
      ...pageArgs,
    },
    async resolve(_root, { first, ...filter }, context) {
      const size = pageSize(first);
      if (filter.after != null && !isId(filter.after)) throw badCursor();
      const found = await context.services.tournaments.finder.list(viewerOf(context), filter, size + 1);
      return pageOf(found, size, ({ id }) => id);
    },
  }),
  tournamentExport: t.string({
    extensions: { load: 'heavy' },
    description: "A scored tournament's standings and strategies as a CSV file. For its teachers.",
    authScopes: SIGNED_IN,
    args: {
      ...tournamentIdArg,
      semicolons: t.arg.boolean({
        description: 'Semicolons and decimal commas, as the Russian Excel expects.',
      }),
    },
    async resolve(_root, { tournamentId, semicolons }, context) {
      const [viewer, { tournaments }] = [viewerOf(context), context.services];
      return tournaments.export(
        viewer,
        await tournaments.finder.require(viewer, tournamentId),
        semicolons ? ';' : ',',
      );
    },
  }),
}));

/** `stamp` is equal for two frames that look the same to a student. Its teachers are sent every frame. */
type Frame = { tournament: Tournament; stamp: string | null };

builder.subscriptionField('tournament', (t) =>
  t.field({
    type: TournamentType,
    description: `The tournament, now and as it closes and is scored, ${THROTTLE_MS} ms apart at least. Its teachers also hear of entries.`,
    authScopes: SIGNED_IN,
    args: idArg,
    async subscribe(_root, { id }, context) {
      const { finder, scorer, entries } = context.services.tournaments;
      const first = await finder.require(viewerOf(context), id);
      return live<Frame>(context, {
        topics: (viewer) => [
          tournamentTopic(id),
          ...(first.lessonId ? [lessonTopic(first.lessonId)] : []),
          ...(runsTournament(viewer, first) ? [entriesTopic(id), PEOPLE_CHANGED] : []),
        ],
        async read(viewer) {
          const tournament = await finder.ifSeen(viewer, await finder.held(id));
          if (!tournament || runsTournament(viewer, tournament))
            return tournament && { tournament, stamp: null };
          const { title, closesAt, closedAt, scoredAt, previousId, next } = tournament;
          const moving = [scorer.progressOf(tournament), entries.mayEnter(viewer, tournament)];
          return {
            tournament,
            stamp: JSON.stringify([title, closesAt, closedAt, scoredAt, previousId, next, moving]),
          };
        },
        same: (sent, next) => next.stamp !== null && sent.stamp === next.stamp,
        refusal: noSuchTournament,
        throttleMs: THROTTLE_MS,
      });
    },
    resolve: ({ tournament }: Frame) => tournament,
  }),
);

const OpenInput = builder.inputType('TournamentOpenInput', {
  description: 'A new tournament. With neither a course nor a lesson, any student who has its id may enter.',
  fields: (t) => ({
    title: t.string({ required: true, description: 'Shown to everyone who may enter.' }),
    game: t.field({ type: GameSetupInput, required: true, description: 'The game and its house rules.' }),
    courseId: t.id({ description: 'The course whose students may enter.' }),
    lessonId: t.id({
      description:
        'The lesson whose participants may enter, guests too. It has one open tournament at a time.',
    }),
    requestId: t.string({ description: 'Repeating it returns the first tournament.' }),
  }),
});

builder.mutationFields((t) => ({
  tournamentOpen: t.field({
    type: TournamentType,
    description: 'Opens a tournament. For whoever runs the lesson or teaches the course.',
    authScopes: SIGNED_IN,
    args: { input: t.arg({ type: OpenInput, required: true, description: 'Its game, and whom it is for.' }) },
    resolve(_root, { input: { game, ...input } }, context) {
      const { tournaments, play } = context.services;
      return tournaments.opening.open(viewerOf(context), {
        ...input,
        setup: () => setupFrom(play.registry, game),
      });
    },
  }),
  tournamentEnter: t.field({
    type: TournamentType,
    description:
      'Enters a strategy, in place of any that the caller had. Refused with CONFLICT once it is closed or full.',
    authScopes: SIGNED_IN,
    args: {
      ...tournamentIdArg,
      strategy: t.arg({ type: [StrategyLineInput], required: true, description: 'Its lines, in order.' }),
    },
    async resolve(_root, { tournamentId, strategy }, context) {
      const [viewer, { finder, entries }] = [viewerOf(context), context.services.tournaments];
      const tournament = await finder.require(viewer, tournamentId);
      await entries.enter(viewer, tournament, strategy);
      return tournament;
    },
  }),
  tournamentClose: t.field({
    type: TournamentType,
    description:
      'Closes it and begins the scoring, which `status` follows. For its teachers. Repeating it does no harm.',
    authScopes: SIGNED_IN,
    args: tournamentIdArg,
    resolve: (_root, { tournamentId }, context) =>
      context.services.tournaments.close(viewerOf(context), tournamentId),
  }),
  tournamentRunAgain: t.field({
    type: TournamentType,
    description:
      "Opens a closed tournament's next run, where each entry stands until it is replaced. Repeating it returns that run.",
    authScopes: SIGNED_IN,
    args: tournamentIdArg,
    resolve: (_root, { tournamentId }, context) =>
      context.services.tournaments.opening.runAgain(viewerOf(context), tournamentId),
  }),
  tournamentDelete: t.boolean({
    description:
      "Removes it with its entries and results. For its teachers, and once it has closed for a course's owners.",
    authScopes: SIGNED_IN,
    args: tournamentIdArg,
    async resolve(_root, { tournamentId }, context) {
      const [viewer, { finder, opening }] = [viewerOf(context), context.services.tournaments];
      await opening.delete(viewer, await finder.require(viewer, tournamentId));
      return true;
    },
  }),
}));
