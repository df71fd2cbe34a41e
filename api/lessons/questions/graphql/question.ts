import { builder, NULL_WHEN_HIDDEN } from '../../../graphql/builder.ts';
import { GameSetupType } from '../../../play/graphql/setup.ts';
import { RoundType } from '../../graphql/rounds/round.ts';
import { type Bin, type Distribution, MOST_BINS } from '../distribution.ts';
import { setupOf } from '../draft.ts';
import type { QuestionOf } from '../questions.ts';
import { isRevealed, roundOf, shownQuestion } from '../state.ts';

export const PredictionKindType = builder.enumType('PredictionKind', {
  description: 'What a prediction is of. Each is a number.',
  values: {
    THRESHOLD: { description: "Where the game's one choice turns, as its `GameKind.threshold` says." },
    FIRST_SEAT_WINS: { description: 'The share of games that the first seat wins, in per cent.' },
    JUDGEMENT: { description: "The share of the class's real decisions that are best, in per cent." },
  } as const,
});

const BinType = builder.objectRef<Bin>('AnswerBin').implement({
  description: 'The answers within one stretch of numbers.',
  fields: (t) => ({
    from: t.exposeFloat('from', { description: 'Its lower end, which is included.' }),
    to: t.exposeFloat('to', {
      description:
        "Its upper end, which is not, unless it is the question's `max`. Equal to `from` in a bin of one exact value.",
    }),
    count: t.exposeInt('count', { description: 'How many answers it holds.' }),
  }),
});

const DistributionType = builder.objectRef<Distribution>('AnswerDistribution').implement({
  description: 'The numbers that a class gave.',
  fields: (t) => ({
    median: t.exposeFloat('median', { description: 'Of all the answers.' }),
    mean: t.exposeFloat('mean', { description: 'Of all the answers.' }),
    bins: t.expose('bins', {
      type: [BinType],
      description: `Of equal width, lowest first, with no gaps: ${MOST_BINS} at most.`,
    }),
    outliers: t.exposeInt('outliers', {
      description: 'How many are too far from the rest for any bin. Always 0 where both ends were set.',
    }),
  }),
});

const ONCE_REVEALED = {
  ...NULL_WHEN_HIDDEN,
  authScopes: ({ room, question }: QuestionOf) => isRevealed(room, question),
};

export const QuestionType = builder.objectRef<QuestionOf>('Question').implement({
  description:
    'A choice or a number asked of a lesson. All who may see the lesson see it, and nobody sees the answers before the reveal.',
  fields: (t) => {
    const bound = (name: 'min' | 'max' | 'step', description: string) =>
      t.float({ nullable: true, description, resolve: ({ question }) => question[name] });
    return {
      id: t.id({ description: 'Identifies the question.', resolve: ({ question }) => question.id }),
      text: t.string({ description: 'What is asked.', resolve: ({ question }) => question.text }),
      choices: t.stringList({
        nullable: true,
        description: 'Null when a number is asked for.',
        resolve: ({ question: { choices } }) => (choices.length > 0 ? choices : null),
      }),
      min: bound('min', 'The lowest number allowed, if there is one.'),
      max: bound('max', 'The highest number allowed, if there is one.'),
      step: bound(
        'step',
        'The distance between allowed numbers, from `min` or else from 0. Null allows any.',
      ),
      unit: t.string({
        nullable: true,
        description: 'What the number counts, if that was given.',
        resolve: ({ question }) => question.unit,
      }),
      predicts: t.field({
        type: PredictionKindType,
        nullable: true,
        description: 'Null unless it is a prediction.',
        resolve: ({ question }) => question.predicts,
      }),
      setup: t.field({
        type: GameSetupType,
        nullable: true,
        description: 'The game that a prediction was asked about.',
        resolve: ({ question }) => setupOf(question),
      }),
      round: t.field({
        type: RoundType,
        nullable: true,
        description: 'The round that a prediction is about, once it has started.',
        resolve({ room, question }) {
          const inPlay = roundOf(room, question);
          return inPlay && { room, inPlay };
        },
      }),
      askedAt: t.field({
        type: 'DateTime',
        description: 'When it was asked.',
        resolve: ({ question }) => question.askedAt,
      }),
      revealed: t.boolean({
        description:
          "Whether the answers are final. The teacher reveals them, and so do the end of a prediction's round and the lesson's closing.",
        resolve: ({ room, question }) => isRevealed(room, question),
      }),
      shown: t.boolean({
        description: 'Whether it is on the projector.',
        resolve: ({ room, question }) => shownQuestion(room)?.id === question.id,
      }),
      answerCount: t.int({
        description: 'How many have answered, without those who were removed.',
        extensions: { load: 'batched' },
        resolve: async ({ room, question }, _args, { services }) =>
          (await services.questions.answers.tally(room, question)).size,
      }),
      myAnswer: t.float({
        nullable: true,
        description: "The viewer's own answer, if they have given one.",
        extensions: { load: 'batched' },
        resolve: async ({ room, question }, _args, { services, viewer }) =>
          (await services.questions.answers.to(room, question)).get(viewer?.id ?? ''),
      }),
      counts: t.intList({
        ...ONCE_REVEALED,
        description: 'By choice. Null for everyone until the reveal, and for a number.',
        extensions: { load: 'batched' },
        resolve: async ({ room, question }, _args, { services }) =>
          (await services.questions.answers.tally(room, question)).counts,
      }),
      distribution: t.field({
        ...ONCE_REVEALED,
        type: DistributionType,
        description: 'Null for everyone until the reveal, for a choice, and with no answers.',
        extensions: { load: 'batched' },
        resolve: async ({ room, question }, _args, { services }) =>
          (await services.questions.answers.tally(room, question)).distribution,
      }),
    };
  },
});
