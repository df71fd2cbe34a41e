import { builder, NULL_WHEN_HIDDEN } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { badCursor, connectionOf, pageArgs, pageOf, pageSize } from '../../graphql/paging.ts';
import { whenReady } from '../../platform/structures/awaitable.ts';
import { isId } from '../../platform/ids.ts';
import { findVisible } from '../../play/graphql/resolving.ts';
import { GroupType } from '../../roster/graphql/group.ts';
import { UserType } from '../../roster/graphql/user.ts';
import { managesRoster } from '../../roster/permissions.ts';
import { hasRole } from '../../roster/people/person.ts';
import { addUp, decisionQuality, type KindTotals, type Totals } from '../records.ts';
import type { SeatRow } from '../rows.ts';
import { MeasureType } from './advice.ts';
import { StandingType } from './review.ts';

const QUALITY = 'The share of decisions that were the best, from 0 to 1. Null with no decisions.';

const RecordType = builder.objectRef<Totals>('Record').implement({
  description: 'Ended games, added up. Rehearsals and games on a shared device are left out.',
  fields: (t) => ({
    games: t.exposeInt('games', { description: 'Finished and abandoned alike.' }),
    coachedGames: t.exposeInt('coachedGames', { description: 'How many of them allowed the coach.' }),
    wins: t.exposeInt('wins', { description: 'A game played alone is neither won nor lost.' }),
    losses: t.exposeInt('losses', { description: 'Games that someone else won.' }),
    decisions: t.exposeInt('decisions', {
      description: "Choices made in person: no bots' moves and no timeouts.",
    }),
    mistakes: t.exposeInt('mistakes', { description: 'How many of them were not the best.' }),
    quality: t.float({ nullable: true, description: QUALITY, resolve: decisionQuality }),
    luck: t.exposeFloat('luck', { description: 'The wins that the draws gave, or took if negative.' }),
    skill: t.exposeFloat('skill', { description: 'The wins that mistakes threw away: 0 or less.' }),
  }),
});

const ResultType = builder.objectRef<SeatRow>('GameResult').implement({
  description: 'How one ended game went for one person.',
  fields: (t) => ({
    gameId: t.exposeID('gameId', { description: 'Identifies the game.' }),
    kind: t.exposeString('kind', { description: 'The name of its type without "Game".' }),
    canOpen: t.boolean({
      description: 'Whether the viewer may see the game itself.',
      resolve: ({ gameId }, _args, context) =>
        whenReady(findVisible(context, gameId), (table) => table !== null),
    }),
    endedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When it ended. Null if it has just been deleted.',
      resolve: ({ gameId }, _args, { services }) =>
        whenReady(services.play.tables.get(gameId), (table) => table?.endedAt),
    }),
    won: t.exposeBoolean('won', {
      nullable: true,
      description: 'Null if it was abandoned, or played alone.',
    }),
    coached: t.exposeBoolean('coached', { description: 'Whether the coach was allowed.' }),
    decisions: t.exposeInt('decisions', { description: 'The choices that the person made.' }),
    mistakes: t.exposeInt('mistakes', { description: 'How many of them were not the best.' }),
    measure: t.expose('measure', { type: MeasureType, description: 'The unit of the standing.' }),
    standing: t.field({ type: StandingType, description: 'At the end.', resolve: (row) => row }),
  }),
});

const ResultConnection = connectionOf<SeatRow>('GameResult', ResultType, "A page of a person's ended games.");

const kindArg = builder.args((t) => ({
  kind: t.string({ description: 'Only this game, such as TwentyOne or Greed. All unless given.' }),
}));

const knownKind = ({ services }: Context, kind?: string | null) =>
  kind == null ? null : services.play.registry.named(kind).kind;

const totalsAt = (kind: string | null, totals: readonly KindTotals[]) =>
  addUp(totals.filter((part) => kind === null || part.kind === kind));

/** People see their own record; teachers and admins see students'. */
const ownOrTaught = {
  authScopes: ({ id }: { id: string }, _args: unknown, { viewer, services }: Context) =>
    viewer !== null &&
    (viewer.id === id ||
      (managesRoster(viewer) &&
        whenReady(services.roster.directory.get(id), (person) => !!person && hasRole(person, 'STUDENT')))),
  ...NULL_WHEN_HIDDEN,
} as const;

builder.prismaObjectFields(UserType, (t) => ({
  record: t.field({
    type: RecordType,
    description: "Null unless it is the viewer's own, or a student's seen by a teacher or an admin.",
    ...ownOrTaught,
    args: kindArg,
    resolve: async ({ id }, { kind }, context) =>
      totalsAt(knownKind(context, kind), await context.services.records.ofPerson(id)),
  }),
  results: t.field({
    type: ResultConnection,
    description: 'The games that the record counts, newest first. Null when the record is.',
    ...ownOrTaught,
    args: { ...kindArg, ...pageArgs },
    async resolve({ id }, { kind, first, after }, context) {
      const size = pageSize(first);
      if (after != null && !isId(after)) throw badCursor();
      const rows = await context.services.records.gamesOf(
        id,
        knownKind(context, kind),
        size + 1,
        after ?? null,
      );
      return pageOf(rows, size, ({ gameId }) => gameId);
    },
  }),
}));

builder.prismaObjectField(GroupType, 'record', (t) =>
  t.field({
    type: RecordType,
    description: "Its active students' records, added up. Null unless the viewer is a teacher or an admin.",
    authScopes: (_group, _args, context) => managesRoster(viewerOf(context)),
    ...NULL_WHEN_HIDDEN,
    args: kindArg,
    resolve: async ({ id }, { kind }, context) =>
      totalsAt(knownKind(context, kind), await context.services.records.ofGroup(id)),
  }),
);
