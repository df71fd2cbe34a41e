import { builder } from '../../../graphql/builder.ts';
import {
  DECISIONS_TO_QUALIFY,
  type Honoured,
  NAMES_A_STEP,
  type Podium,
  PODIUM_STEPS,
  podiumOf,
  type Step,
} from '../../monitor/podium.ts';
import { mixesRules } from '../../rounds/setup.ts';
import { roundsIn, spanArg } from '../participant.ts';
import { BroadcastType } from './broadcast.ts';

const HonouredType = builder.objectRef<Honoured>('Honoured').implement({
  description: 'Someone on a podium.',
  fields: (t) => ({
    name: t.exposeString('name', {
      nullable: true,
      description: 'Their name in the lesson. Null in a broadcast without names.',
    }),
    count: t.exposeInt('count', { description: 'Their wins, or their real decisions that were best.' }),
    outOf: t.exposeInt('outOf', { description: 'Their games played, or their real decisions.' }),
  }),
});

const StepType = builder.objectRef<Step>('PodiumStep').implement({
  description: 'Those who are level in one honour.',
  fields: (t) => ({
    rank: t.exposeInt('rank', {
      description: `From 1 to ${PODIUM_STEPS}. After two who share the first, the next is third.`,
    }),
    score: t.exposeFloat('score', { description: 'Their wins, or their judgement from 0 to 1.' }),
    sharedBy: t.exposeInt('sharedBy', { description: 'How many they are.' }),
    people: t.expose('people', {
      type: [HonouredType],
      description: `Up to ${NAMES_A_STEP} of them: those with the most best moves, or who needed the fewest games, and otherwise by lot.`,
    }),
  }),
});

const PodiumType = builder.objectRef<Podium>('Podium').implement({
  description:
    'Two honours, each with its best step first. Nobody stands on one with a score of 0, or with the lowest score unless all are level.',
  fields: (t) => ({
    mostWins: t.expose('mostWins', { type: [StepType], description: 'Among those who played a game.' }),
    bestJudgement: t.expose('bestJudgement', {
      type: [StepType],
      description:
        "Among those who made `decisionsToQualify` real decisions or more, with a judgement above one half and not below the class's.",
    }),
    decisionsToQualify: t.int({
      description: 'How many real decisions it takes for judgement to be honoured.',
      resolve: () => DECISIONS_TO_QUALIFY,
    }),
    coached: t.boolean({
      description: 'Whether the coach was on in a round that it counts.',
      resolve: ({ rounds }) => rounds.some(({ round }) => round.coach),
    }),
    mixesRules: t.boolean({
      description: 'Whether it adds up rounds of different games or house rules.',
      resolve: ({ rounds }, _args, { services }) => mixesRules(services.play.registry, rounds),
    }),
  }),
});

builder.objectField(BroadcastType, 'podium', (t) =>
  t.field({
    type: PodiumType,
    nullable: true,
    extensions: { load: 'heavy' },
    description: 'Null unless the latest round has ended.',
    args: spanArg,
    resolve: ({ room, withNames }, span, { services }) =>
      room.latestRound && !room.currentRound
        ? podiumOf(services.debriefs, room, roundsIn(room, span), withNames)
        : null,
  }),
);
