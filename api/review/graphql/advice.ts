import { type Advice, isMixed, type Option } from '../../play/definition/strategy.ts';
import { builder } from '../../graphql/builder.ts';
import { isNearTie } from '../counting.ts';

export const MeasureType = builder.enumType('Measure', {
  description: 'What play is judged by.',
  values: {
    WIN_CHANCE: { description: 'The chance of winning, from 0 to 1.' },
    TURNS: { description: 'For someone playing alone: the turns that it takes on average. Fewer is better.' },
  } as const,
});

const OptionType = builder.objectRef<Option>('AdviceOption').implement({
  description: 'One thing that the player could do.',
  fields: (t) => ({
    action: t.exposeString('action', { description: "As in a game's `actions`." }),
    value: t.exposeFloat('value', { description: 'What it comes to, with best play afterwards.' }),
    chance: t.exposeFloat('chance', {
      description: 'How often best play does it, from 0 to 1. At 0.01 or more it is never a mistake.',
    }),
  }),
});

const FactType = builder.objectRef<{ name: string; value: number }>('AdviceFact').implement({
  description: 'Something that the player knew.',
  fields: (t) => ({
    name: t.exposeString('name', {
      description: 'Each game has its own, as in the columns of the export of decisions.',
    }),
    value: t.exposeInt('value', { description: 'A count, or 1 and 0 for yes and no.' }),
  }),
});

export const AdviceType = builder.objectRef<Advice>('Advice').implement({
  description:
    "A choice, weighed with nothing but what the player to move knows. A dealer's cards are weighed as a pack's.",
  fields: (t) => ({
    measure: t.expose('measure', { type: MeasureType, description: "The unit of the options' values." }),
    options: t.expose('options', { type: [OptionType], description: 'The bold one first.' }),
    best: t.exposeString('best', {
      description: 'What best play does most often. Of two equals, the safe one.',
    }),
    mixes: t.boolean({
      description:
        'Whether best play leaves the choice to chance, doing each at least one time in a hundred.',
      resolve: ({ options }) => options.some(({ chance }) => isMixed(chance)),
    }),
    nearTie: t.boolean({
      description: 'Whether the options differ by less than 0.1 percentage points or, alone, 0.01 turns.',
      resolve: isNearTie,
    }),
    risk: t.exposeFloat('risk', {
      description: 'The chance that the bold action fails at once: a bust, or a throw that scores nothing.',
    }),
    approximate: t.exposeBoolean('approximate', {
      description: 'Whether the values are an approximation, as they can be with three or more players.',
    }),
    facts: t.field({
      type: [FactType],
      description: 'What the player knew.',
      resolve: ({ facts }) => Object.entries(facts).map(([name, value]) => ({ name, value })),
    }),
  }),
});
