import { builder } from '../../../graphql/builder.ts';
import { badCursor, connectionOf, pageArgs, pageOf, pageSize } from '../../../graphql/paging.ts';
import { isId } from '../../../platform/ids.ts';
import { GameSetupType } from '../../../play/graphql/setup.ts';
import { BandType } from '../../graphql/debrief/charts.ts';
import { DebriefType, type RoundDebrief } from '../../graphql/debrief/debrief.ts';
import { roundSetupOf } from '../../rounds/setup.ts';
import type { RoundInLesson } from './comparisons.ts';
import type { Contrast } from './contrast.ts';
import type { Comparison } from './sample.ts';

type Curve = Comparison['choices'][number];

const roundIn = ({ room, inPlay }: RoundDebrief): RoundInLesson => ({ ...inPlay.round, lesson: room.lesson });

const ComparableType = builder.objectRef<RoundInLesson>('ComparableRound').implement({
  description: 'An ended round that a debrief can be set beside.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The round's id." }),
    number: t.exposeInt('number', { description: 'From 1 in its lesson.' }),
    lessonId: t.exposeID('lessonId', { description: 'Its lesson.' }),
    lessonTitle: t.string({ description: "Its lesson's title.", resolve: ({ lesson }) => lesson.title }),
    startedAt: t.expose('startedAt', { type: 'DateTime', description: 'When it started.' }),
    setup: t.field({
      type: GameSetupType,
      description: 'The same game, perhaps by other rules.',
      resolve: (round, _args, { services }) => roundSetupOf(services.play.registry, round),
    }),
  }),
});

const ContrastType = builder.objectRef<Contrast>('Contrast').implement({
  description:
    "How often something happened in this round and in the others. If the classes differ only by who landed in which, this round's share lies from `low` to `high` about 95 times in 100.",
  fields: (t) => ({
    count: t.int({ description: 'How often it happened in this round.', resolve: ({ own }) => own.count }),
    trials: t.int({ description: 'How often it could have.', resolve: ({ own }) => own.trials }),
    otherCount: t.int({ description: 'How often in the others.', resolve: ({ other }) => other.count }),
    otherTrials: t.int({ description: 'How often it could have.', resolve: ({ other }) => other.trials }),
    low: t.float({
      nullable: true,
      description: 'The lowest share that chance allows, from 0. Null unless both sides had trials.',
      resolve: ({ allowed }) => allowed?.low,
    }),
    high: t.float({
      nullable: true,
      description: 'The highest, up to 1.',
      resolve: ({ allowed }) => allowed?.high,
    }),
  }),
});

const PointType = builder.objectRef<Curve['points'][number]>('ComparedPoint').implement({
  description: "Both sides' decisions within one band.",
  fields: (t) => ({
    band: t.expose('band', { type: BandType, description: 'What the decisions have in common.' }),
    chosen: t.expose('chosen', {
      type: ContrastType,
      description: "How often the curve's action was chosen.",
    }),
  }),
});

const CurveType = builder.objectRef<Curve>('ComparedCurve').implement({
  description: 'How often both sides made one choice, along one fact.',
  fields: (t) => ({
    fact: t.exposeString('fact', { description: 'As in its bands.' }),
    action: t.exposeString('action', { description: "The choice, as in a game's `actions`." }),
    points: t.expose('points', { type: [PointType], description: "This round's bands, lowest first." }),
  }),
});

const ComparisonType = builder.objectRef<Comparison>('Comparison').implement({
  description: 'A round beside one or more others, taken together.',
  fields: (t) => ({
    rounds: t.exposeInt('rounds', { description: 'How many others.' }),
    students: t.exposeInt('students', { description: 'How many students played in them.' }),
    judgement: t.expose('judgement', { type: ContrastType, description: 'Best moves among real decisions.' }),
    firstSeatWins: t.expose('firstSeatWins', {
      type: ContrastType,
      description: 'Among the games that had a winner.',
    }),
    choices: t.expose('choices', {
      type: [CurveType],
      description: "As in the debrief's `choices`, where both sides have decisions in some band.",
    }),
  }),
});

const ComparableConnection = connectionOf<RoundInLesson>(
  'ComparableRound',
  ComparableType,
  'A page of rounds, newest first.',
);

builder.objectFields(DebriefType, (t) => ({
  comparableRounds: t.field({
    type: ComparableConnection,
    description:
      "The other ended rounds of its game in the course or, outside any, in its teacher's lessons. Other lessons' rehearsals are left out.",
    args: pageArgs,
    async resolve(debrief, { first, after }, { services }) {
      const size = pageSize(first);
      if (after != null && !isId(after)) throw badCursor();
      const where = after == null ? {} : { id: { lt: after } };
      return pageOf(
        await services.comparisons.comparable(roundIn(debrief), where, size + 1),
        size,
        ({ id }) => id,
      );
    },
  }),
  earlierRoundCount: t.int({
    description: 'How many of those started before it, with the same house rules and in no rehearsal.',
    resolve: async (debrief, _args, { services }) =>
      (await services.comparisons.earlier(roundIn(debrief))).length,
  }),
  comparison: t.field({
    type: ComparisonType,
    nullable: true,
    description:
      'Beside one of its `comparableRounds`, or else all those earlier ones. Null if there is none such.',
    extensions: { load: 'heavy' },
    args: { roundId: t.arg.id({ description: 'The other round.' }) },
    async resolve(debrief, { roundId }, { services: { comparisons } }) {
      const round = roundIn(debrief);
      const others =
        roundId == null ? comparisons.earlier(round) : comparisons.comparable(round, { id: roundId });
      return comparisons.of(round, await others);
    },
  }),
}));
