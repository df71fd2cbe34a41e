import { builder } from '../../../graphql/builder.ts';
import { CardSourceType } from '../../../play/graphql/setup.ts';
import { COVERAGE, type Frequency } from '../../debrief/chance.ts';
import type { ChoiceCurve, ChoicePoint, CommonMistake } from '../../debrief/choices.ts';
import type { Band } from '../../debrief/bands.ts';
import type { DrawSpread, SeatWins } from '../../debrief/outcomes.ts';

export const BandType = builder.objectRef<Band>('Band').implement({
  description: 'A range of something that players knew, both ends included.',
  fields: (t) => ({
    fact: t.exposeString('fact', { description: "The name of one of an advice's `facts`." }),
    from: t.exposeInt('from', { description: 'The lowest value.' }),
    to: t.exposeInt('to', { nullable: true, description: 'The highest value. Null if there is no limit.' }),
  }),
});

const ChoicePointType = builder.objectRef<ChoicePoint>('ChoicePoint').implement({
  description: "The class's decisions within one band.",
  fields: (t) => ({
    band: t.expose('band', { type: BandType, description: 'What the decisions have in common.' }),
    decisions: t.exposeInt('decisions', { description: 'How many there were.' }),
    chosen: t.exposeInt('chosen', { description: "In how many the class chose the curve's action." }),
    bestExpected: t.exposeFloat('bestExpected', {
      description: 'In how many of the very same positions best play chooses it, on average: it may mix.',
    }),
    best: t.int({
      description: 'The same, rounded.',
      resolve: ({ bestExpected }) => Math.round(bestExpected),
    }),
  }),
});

export const ChoiceCurveType = builder.objectRef<ChoiceCurve>('ChoiceCurve').implement({
  description: 'How often the class made one choice, along one fact, beside best play.',
  fields: (t) => ({
    fact: t.exposeString('fact', { description: 'As in its bands.' }),
    action: t.exposeString('action', { description: "The choice, as in a game's `actions`." }),
    points: t.expose('points', {
      type: [ChoicePointType],
      description: 'The bands that came up, lowest first.',
    }),
  }),
});

export const CommonMistakeType = builder.objectRef<CommonMistake>('CommonMistake').implement({
  description: 'The same wrong choice, made in situations that are alike.',
  fields: (t) => ({
    situation: t.expose('situation', {
      type: [BandType],
      description: 'What the situations have in common.',
    }),
    choice: t.exposeString('choice', { description: "What was done, as in a game's `actions`." }),
    best: t.exposeString('best', { description: 'What best play does.' }),
    times: t.exposeInt('times', { description: 'How often it was made.' }),
    students: t.exposeInt('students', { description: 'By how many students.' }),
    cost: t.exposeFloat('cost', { description: "What it cost them in all, in the debrief's `measure`." }),
  }),
});

const FrequencyType = builder.objectRef<Frequency>('Frequency').implement({
  description: `How often something happened, beside theory. By the exact binomial distribution, chance alone keeps it from \`low\` to \`high\` at least ${COVERAGE * 100} times in 100.`,
  fields: (t) => ({
    observed: t.exposeInt('observed', { description: 'How often it happened.' }),
    trials: t.exposeInt('trials', { description: 'How often it could have.' }),
    chance: t.exposeFloat('chance', { description: 'Its chance at each trial, in theory.' }),
    low: t.exposeInt('low', { description: 'The lowest count that chance allows.' }),
    high: t.exposeInt('high', { description: 'The highest count that chance allows.' }),
  }),
});

export const SeatWinsType = builder.objectRef<SeatWins>('SeatWins').implement({
  description: "One seat's wins, in the games that had a winner.",
  fields: (t) => ({
    seat: t.exposeInt('seat', { description: 'From 0, in playing order.' }),
    wins: t.expose('wins', { type: FrequencyType, description: 'Theory is best play from every seat.' }),
  }),
});

const FaceCountType = builder.objectRef<DrawSpread['faces'][number]>('FaceCount').implement({
  description: 'How often one card or one side of a die came up.',
  fields: (t) => ({
    face: t.exposeInt('face', { description: "The card's points, or the die's pips." }),
    count: t.expose('count', { type: FrequencyType, description: 'Out of all draws from the same source.' }),
  }),
});

export const DrawSpreadType = builder.objectRef<DrawSpread>('DrawSpread').implement({
  description: 'The cards or dice that came from one source, at every seat.',
  fields: (t) => ({
    source: t.expose('source', {
      type: CardSourceType,
      description: "A dealer's cards are judged by a 36-card pack. Dice are RANDOM.",
    }),
    faces: t.expose('faces', { type: [FaceCountType], description: 'Lowest first.' }),
  }),
});
