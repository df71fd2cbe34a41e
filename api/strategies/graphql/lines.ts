import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import type { GameDefinition } from '../../play/definition/definition.ts';
import type { AnyHouseRules, Range } from '../../play/definition/house-rules.ts';
import {
  type Condition,
  factRanges,
  type Line,
  type Lines,
  MAX_LINES,
  type WrittenPlay,
} from '../../play/definition/lines.ts';
import { GameKindType } from '../../play/graphql/kinds.ts';
import { GameSetupInput, setupFrom } from '../../play/graphql/setup.ts';
import { MAX_CONDITIONS, writtenOf } from '../lines.ts';

const FACT = "One of `strategyLanguage`'s facts.";
const WHEN = `Conditions that must all hold, at most ${MAX_CONDITIONS}. With none, the line always holds.`;
const CHANCE = 'Of the bold move, such as taking a card or throwing, from 0 to 1.';
const LINE = 'The first line that holds decides. If none does, the player makes the safe move.';
const CONDITION = 'Bounds one fact, ends included.';

export const StrategyConditionInput = builder.inputType('StrategyConditionInput', {
  description: CONDITION,
  fields: (t) => ({
    fact: t.string({ required: true, description: FACT }),
    min: t.int({ description: 'No lower bound unless given.' }),
    max: t.int({ description: 'No upper bound unless given.' }),
  }),
});

export const StrategyLineInput = builder.inputType('StrategyLineInput', {
  description: `One of a strategy's lines, of which it has at most ${MAX_LINES}. ${LINE} A bad one is refused with its \`line\`, from 1.`,
  fields: (t) => ({
    when: t.field({ type: [StrategyConditionInput], required: true, description: WHEN }),
    chance: t.float({ required: true, description: CHANCE }),
  }),
});

const StrategyConditionType = builder.objectRef<Condition>('StrategyCondition').implement({
  description: CONDITION,
  fields: (t) => ({
    fact: t.exposeString('fact', { description: FACT }),
    min: t.exposeInt('min', { nullable: true, description: 'Null for no lower bound.' }),
    max: t.exposeInt('max', { nullable: true, description: 'Null for no upper bound.' }),
  }),
});

export const StrategyLineType = builder.objectRef<Line>('StrategyLine').implement({
  description: `One of a strategy's lines. ${LINE}`,
  fields: (t) => ({
    when: t.expose('when', { type: [StrategyConditionType], description: WHEN }),
    chance: t.exposeFloat('chance', { description: CHANCE }),
  }),
});

const FactType = builder.objectRef<Range & { name: string; description: string }>('StrategyFact').implement({
  description: 'A whole number that a player knows at a decision.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'What a condition calls it.' }),
    description: t.exposeString('description', { description: 'What it means, in English.' }),
    min: t.exposeInt('min', { description: 'It is never lower.' }),
    max: t.exposeInt('max', { description: 'It is never higher.' }),
    step: t.exposeInt('step', { description: 'The distance between its values.' }),
  }),
});

const StarterType = builder.objectRef<{ name: string; lines: Lines }>('StrategyStarter').implement({
  description: 'A strategy to start from.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Identifies it within its game.' }),
    lines: t.expose('lines', { type: [StrategyLineType], description: 'In order.' }),
  }),
});

interface Language {
  readonly game: GameDefinition;
  readonly written: WrittenPlay;
  readonly houseRules: AnyHouseRules;
}

const LanguageType = builder.objectRef<Language>('StrategyLanguage').implement({
  description: 'What a strategy can say, for one game and its house rules.',
  fields: (t) => ({
    facts: t.field({
      type: [FactType],
      description: 'What a condition may bound.',
      resolve: ({ game: { facts }, houseRules }) =>
        [...factRanges(facts, houseRules)].map(([name, range]) => ({
          ...range,
          name,
          description: facts[name]?.description ?? '',
        })),
    }),
    boldMove: t.string({
      description: "The move that a line's chance is of.",
      resolve: ({ written }) => written.bold,
    }),
    safeMove: t.string({ description: 'The other move.', resolve: ({ written }) => written.safe }),
    maxLines: t.int({ description: 'The most lines in a strategy.', resolve: () => MAX_LINES }),
    maxEntries: t.int({
      description: 'The most entries in a tournament.',
      resolve: ({ written, houseRules }) => written.maxEntries(houseRules),
    }),
    starters: t.field({
      type: [StarterType],
      description: 'The simplest first.',
      resolve: ({ written, houseRules }) =>
        Object.entries(written.starters(houseRules)).map(([name, lines]) => ({ name, lines })),
    }),
  }),
});

builder.objectField(GameKindType, 'hasStrategies', (t) =>
  t.boolean({
    description: 'Whether strategies can be written for it.',
    resolve: ({ written }) => written !== undefined,
  }),
);

export const gameArg = builder.args((t) => ({
  game: t.field({ type: GameSetupInput, required: true, description: 'The game and its house rules.' }),
}));

builder.queryField('strategyLanguage', (t) =>
  t.field({
    type: LanguageType,
    description: 'Refused as BAD_INPUT for a game or rules for which no strategy can be written.',
    authScopes: SIGNED_IN,
    args: gameArg,
    resolve(_root, args, { services }) {
      const { registry } = services.play;
      const setup = setupFrom(registry, args.game);
      const written = writtenOf(registry, setup);
      return { game: registry.get(setup.kind), written, houseRules: setup.houseRules };
    },
  }),
);
