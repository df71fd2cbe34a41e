import { builder, NULL_WHEN_HIDDEN } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { badCursor, connectionOf, pageArgs, pageOf, pageSize } from '../../graphql/paging.ts';
import { whenReady } from '../../platform/structures/awaitable.ts';
import { isId } from '../../platform/ids.ts';
import { rulesKey } from '../../play/definition/house-rules.ts';
import { GameSetupInput, GameSetupType, type GivenSetup, setupFrom } from '../../play/graphql/setup.ts';
import { findVisible } from '../../play/graphql/resolving.ts';
import { GroupType } from '../../roster/graphql/group.ts';
import { inCourseArg, UserType } from '../../roster/graphql/user.ts';
import { teaches } from '../../roster/course-access.ts';
import { decisionQuality } from '../counting.ts';
import { type RecordScope, scopeFor } from '../record-scope.ts';
import { addUp, type Filter, type RecordTotals, type RuleSetTotals } from '../records.ts';
import type { SeatRow } from '../rows.ts';
import { MeasureType } from './advice.ts';
import { JudgedType } from './judged.ts';
import { maySeeRecordOf, setupOfRuleSet } from './rule-sets.ts';
import { StandingType } from './review.ts';

const QUALITY =
  'The share of all decisions, obvious ones included, that were the best. Null with no decisions.';

export type ShownRecord = RecordTotals & { ungraded(): Promise<number> };

export const RecordType = builder.objectRef<ShownRecord>('Record').implement({
  interfaces: [JudgedType],
  description: 'Ended games, added up. Rehearsals and games on a shared device are left out.',
  fields: (t) => ({
    games: t.exposeInt('played', {
      description:
        'Games played: those that ended with a winner, but for invitations never accepted, and those left with opponents still in.',
    }),
    coachedGames: t.exposeInt('coachedGames', { description: 'How many of them allowed the coach.' }),
    wins: t.exposeInt('wins', {
      description: 'A game in which nobody else took part is neither won nor lost.',
    }),
    losses: t.exposeInt('losses', {
      description: 'Games that someone else won, or that were left with opponents still in.',
    }),
    ungradedGames: t.int({
      description:
        'Ended games, of any rules, that it leaves out for now, as when their rules are still being solved.',
      resolve: (record) => record.ungraded(),
    }),
    quality: t.float({ nullable: true, description: QUALITY, resolve: decisionQuality }),
    luck: t.exposeFloat('luck', { description: 'The wins that the draws gave, or took if negative.' }),
    skill: t.exposeFloat('skill', { description: 'The wins that mistakes threw away: 0 or less.' }),
  }),
});

const ResultType = builder.objectRef<SeatRow>('GameResult').implement({
  interfaces: [JudgedType],
  description: 'How one ended game went for one person.',
  fields: (t) => ({
    gameId: t.exposeID('gameId', { description: 'Identifies the game.' }),
    kind: t.exposeString('kind', { description: 'The name of its type without "Game".' }),
    setup: t.field({
      type: GameSetupType,
      description: 'The game and its house rules.',
      resolve: (row, _args, context) => setupOfRuleSet(context, row),
    }),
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
    played: t.exposeBoolean('played', {
      description: 'False for an abandoned game, of which only the decisions count.',
    }),
    won: t.exposeBoolean('won', {
      nullable: true,
      description: 'Null if it does not count as played, or nobody else took part.',
    }),
    coached: t.exposeBoolean('coached', { description: 'Whether the coach was allowed.' }),
    measure: t.expose('measure', { type: MeasureType, description: 'The unit of the standing.' }),
    standing: t.field({ type: StandingType, description: 'At the end.', resolve: (row) => row }),
  }),
});

const ResultConnection = connectionOf<SeatRow>('GameResult', ResultType, "A page of a person's ended games.");

export const ruleSetArgs = builder.args((t) => ({
  kind: t.string({ description: 'Only this game: the name of its type without "Game". All unless given.' }),
  game: t.field({
    type: GameSetupInput,
    description:
      'Only this game with these house rules. Without it, only games with the standard rules count.',
  }),
  allRules: t.boolean({ description: 'Adds up games whatever their house rules.' }),
}));

export const periodArgs = builder.args((t) => ({
  from: t.field({ type: 'DateTime', description: 'Only games that ended at this instant or later.' }),
  to: t.field({ type: 'DateTime', description: 'Only games that ended before this instant.' }),
}));

const filterArgs = { ...ruleSetArgs, ...periodArgs, ...inCourseArg };

export function filterFrom(
  { services: { play } }: Context,
  { kind, game, allRules }: { kind?: string | null; game?: GivenSetup | null; allRules?: boolean | null },
): Filter {
  if (game == null && kind == null) return { kind: null, rulesKey: allRules ? null : '' };
  const setup = setupFrom(play.registry, game, kind);
  const key = rulesKey(play.registry.get(setup.kind).houseRules, setup.houseRules);
  return { kind: setup.kind, rulesKey: allRules ? null : key };
}

const totalsAt = ({ kind, rulesKey }: Filter, totals: readonly RuleSetTotals[]) =>
  addUp(
    totals.filter(
      (part) => (kind ?? part.kind) === part.kind && (rulesKey ?? part.rulesKey) === part.rulesKey,
    ),
  );

export const recordOf = async (
  { services: { records } }: Context,
  id: string,
  filter: Filter,
  scope: RecordScope,
): Promise<ShownRecord> => ({
  ...totalsAt(filter, await records.ofPerson(id, scope)),
  ungraded: () => records.ungradedOfPerson(id, scope),
});

const ownOrTaught = {
  authScopes: ({ id }: { id: string }, _args: unknown, context: Context) => maySeeRecordOf(context, id),
  ...NULL_WHEN_HIDDEN,
} as const;

builder.prismaObjectFields(UserType, (t) => ({
  record: t.field({
    type: RecordType,
    description:
      "Null unless it is the viewer's own, or a student's seen by a teacher or an admin. A teacher's counts no game of another teacher's course.",
    ...ownOrTaught,
    args: filterArgs,
    resolve: ({ id }, args, context) =>
      recordOf(context, id, filterFrom(context, args), scopeFor(viewerOf(context), args, id)),
  }),
  results: t.field({
    type: ResultConnection,
    description:
      'The games that the record counts, if only for their decisions, newest first. Null when the record is.',
    ...ownOrTaught,
    extensions: { load: 'heavy' },
    args: { ...filterArgs, ...pageArgs },
    async resolve({ id }, { first, after, ...args }, context) {
      const size = pageSize(first);
      if (after != null && !isId(after)) throw badCursor();
      const rows = await context.services.records.gamesOf(
        id,
        scopeFor(viewerOf(context), args, id),
        filterFrom(context, args),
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
    authScopes: ({ courseId }, _args, context) => teaches(viewerOf(context), courseId),
    ...NULL_WHEN_HIDDEN,
    extensions: { load: 'heavy' },
    args: filterArgs,
    async resolve({ id }, args, context) {
      const { records } = context.services;
      const students = await records.studentsOf(viewerOf(context), id, args);
      return {
        ...totalsAt(filterFrom(context, args), await records.ofGroup(students)),
        ungraded: () => records.ungradedOfGroup(students),
      };
    },
  }),
);
