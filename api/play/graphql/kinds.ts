import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import type { GameDefinition } from '../definition/definition.ts';
import { type AnyHouseRules, type HouseRule, presetsOf } from '../definition/house-rules.ts';
import { setupFieldOf } from './setup.ts';

export const SeatingType = builder.enumType('Seating', {
  description: 'Who meets whom in a round.',
  values: {
    AGAINST_TEACHER: { description: 'Everyone against the teacher, whose seat has no clock.' },
    PAIRS: { description: 'Pairs drawn by lot, who change seats each game.' },
    TABLES: { description: 'Tables drawn by lot, at which another player begins each game.' },
  } as const,
});

const HouseRuleType = builder.objectRef<HouseRule & { name: string }>('HouseRule').implement({
  description:
    'A rule that may be changed. A number has a range, a word has choices, and a switch has neither.',
  fields: (t) => {
    const bound = (end: 'min' | 'max' | 'step', description: string) =>
      t.int({ nullable: true, description, resolve: ({ range }) => range?.[end] });
    return {
      name: t.exposeString('name', { description: "Its field in the game's rules input." }),
      min: bound('min', 'The lowest value. Other rules may narrow the range.'),
      max: bound('max', 'The highest value. Other rules may narrow the range.'),
      step: bound('step', 'The distance between allowed values.'),
      choices: t.stringList({
        nullable: true,
        description: 'The allowed words.',
        resolve: ({ choices }) => choices && Object.keys(choices),
      }),
    };
  },
});

const PresetType = builder.objectRef<{ name: string; rules: AnyHouseRules }>('RulesPreset').implement({
  description: 'A change of rules that makes a good lesson.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Identifies it within its game.' }),
    rules: t.expose('rules', { type: 'RuleValues', description: 'Every rule.' }),
  }),
});

export const GameKindType = builder.objectRef<GameDefinition>('GameKind').implement({
  description: 'A game that this server has, and how it may be set up.',
  fields: (t) => ({
    kind: t.exposeString('kind', { description: 'The name of its type without "Game".' }),
    setupField: t.string({
      description: 'Its field of GameSetupInput.',
      resolve: ({ kind }) => setupFieldOf(kind),
    }),
    standard: t.field({
      type: 'RuleValues',
      description: 'Its standard rules.',
      resolve: ({ houseRules }) => houseRules.standard,
    }),
    rules: t.field({
      type: [HouseRuleType],
      description: 'What may be changed.',
      resolve: ({ houseRules }) =>
        Object.entries(houseRules.fields).map(([name, rule]) => ({ ...rule, name })),
    }),
    presets: t.field({
      type: [PresetType],
      description: 'Ready-made rules, other than the standard ones.',
      resolve: ({ houseRules }) => presetsOf(houseRules),
    }),
    minPlayers: t.int({ description: 'The fewest seats.', resolve: ({ rules }) => rules.seatCount.min }),
    maxPlayers: t.int({ description: 'The most seats.', resolve: ({ rules }) => rules.seatCount.max }),
    seatings: t.expose('seatings', {
      type: [SeatingType],
      description: 'How a round of it can be seated, the usual way first.',
    }),
    hasDealers: t.boolean({
      description: 'Whether its cards can come from dealers.',
      resolve: ({ rules }) => rules.dealers !== undefined,
    }),
  }),
});

builder.queryField('gameKinds', (t) =>
  t.field({
    type: [GameKindType],
    description: 'The games that can be played, with their house rules and presets.',
    authScopes: SIGNED_IN,
    resolve: (_root, _args, { services }) => services.play.registry.all,
  }),
);
