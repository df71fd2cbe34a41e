import { anyRole, builder, SIGNED_IN } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { setupFrom } from '../../play/graphql/setup.ts';
import type { Check, IdleLine, MapCell } from '../../play/matches/check.ts';
import { readConditions, readLines } from '../lines.ts';
import { gameArg, StrategyConditionInput, StrategyLineInput } from './lines.ts';

const IdleCauseType = builder.enumType('IdleCause', {
  description: 'Why a line never decides anything.',
  values: {
    IMPOSSIBLE: { description: 'Its conditions hold in no position of the game.' },
    SHADOWED: { description: 'Wherever it holds, so does an earlier line.' },
    UNREACHED: { description: "The strategy's own moves never lead to where it would decide." },
  } as const,
});

const IdleLineType = builder.objectRef<IdleLine>('IdleLine').implement({
  description: 'A line that never decides anything, against any opponent.',
  fields: (t) => ({
    line: t.exposeInt('line', { description: 'Its place, from 1.' }),
    cause: t.expose('cause', { type: IdleCauseType, description: 'Why not.' }),
  }),
});

const CellType = builder.objectRef<MapCell>('StrategyMapCell').implement({
  description: "All the positions that share a value of each of the map's two facts.",
  fields: (t) => ({
    across: t.exposeInt('across', { description: 'The value of the first fact.' }),
    down: t.exposeInt('down', { description: 'The value of the second.' }),
    minChance: t.exposeFloat('minChance', { description: 'The lowest chance of the bold move among them.' }),
    maxChance: t.exposeFloat('maxChance', { description: 'The highest. If it differs, other facts matter.' }),
    line: t.exposeInt('line', {
      nullable: true,
      description: 'The line that decides them all, from 1. Null if none or several do.',
    }),
    reached: t.exposeBoolean('reached', {
      description: 'Whether the strategy comes to any of them, against some opponent.',
    }),
  }),
});

const MapType = builder.objectRef<Check['map']>('StrategyMap').implement({
  description: 'What a strategy does, over the two facts that matter most.',
  fields: (t) => ({
    across: t.exposeString('across', { description: 'The name of the first fact.' }),
    down: t.exposeString('down', { description: 'The name of the second.' }),
    cells: t.expose('cells', {
      type: [CellType],
      description: 'Those that the game can come to, by `down` and then by `across`. At most 1,024.',
    }),
  }),
});

const CheckType = builder.objectRef<Check>('StrategyCheck').implement({
  description: 'What its author may know of a strategy. Chances are exact, and means over both seats.',
  fields: (t) => ({
    againstCautious: t.float({
      description: 'Its chance against the cautious bot.',
      resolve: ({ against }) => against.CAUTIOUS,
    }),
    againstReckless: t.float({
      description: 'Its chance against the reckless bot.',
      resolve: ({ against }) => against.RECKLESS,
    }),
    idleLines: t.expose('idleLines', { type: [IdleLineType], description: 'In order.' }),
    map: t.expose('map', { type: MapType, description: 'What it does.' }),
  }),
});

builder.queryFields((t) => ({
  strategyCheck: t.field({
    type: CheckType,
    description: 'Tries a strategy out, and stores nothing.',
    authScopes: SIGNED_IN,
    extensions: { load: 'heavy' },
    args: {
      ...gameArg,
      strategy: t.arg({ type: [StrategyLineInput], required: true, description: 'Its lines, in order.' }),
      where: t.arg({
        type: [StrategyConditionInput],
        description: 'Narrows the map to the positions in which these hold.',
      }),
    },
    resolve(_root, { game, strategy, where }, context) {
      const { play, matches } = context.services;
      const setup = setupFrom(play.registry, game);
      const lines = readLines(play.registry, setup, strategy);
      const conditions = readConditions(play.registry, setup, where ?? [], 'where');
      return matches.check(setup, lines, conditions, { payerId: viewerOf(context).id });
    },
  }),
  strategyMatch: t.float({
    description:
      'For teachers. The exact chance that `first`, moving first, beats `second`. A game abandoned by ties counts a half.',
    authScopes: anyRole('TEACHER'),
    extensions: { load: 'heavy' },
    args: {
      ...gameArg,
      first: t.arg({ type: [StrategyLineInput], required: true, description: "The first player's lines." }),
      second: t.arg({ type: [StrategyLineInput], required: true, description: "The second player's lines." }),
    },
    resolve(_root, args, context) {
      const { play, matches } = context.services;
      const setup = setupFrom(play.registry, args.game);
      const read = (field: 'first' | 'second') => readLines(play.registry, setup, args[field], field);
      return matches.match(setup, read('first'), read('second'), { payerId: viewerOf(context).id });
    },
  }),
}));
