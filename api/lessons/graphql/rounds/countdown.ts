import { builder, SIGNED_IN } from '../../../graphql/builder.ts';
import { type Countdown, COUNTDOWN_SECONDS, countdownOf } from '../../rounds/countdown/countdown.ts';
import { ownRound, roundIdArg } from '../resolving.ts';
import { RoundType } from './round.ts';

const CountdownType = builder.objectRef<Countdown>('Countdown').implement({
  description:
    'The time that a whole round has. It stands still while the round is paused or the server is down. At zero ' +
    'the round ends, and its running games are abandoned.',
  fields: (t) => ({
    seconds: t.exposeInt('seconds', { description: 'Its whole length, added time included.' }),
    endsAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When it reaches zero. Null while the round is paused, and once it has ended.',
      resolve: ({ endsAt }) => endsAt,
    }),
    secondsLeft: t.exposeInt('secondsLeft', {
      nullable: true,
      description: 'Where it stands while the round is paused. Null at other times.',
    }),
    ranOut: t.exposeBoolean('ranOut', { description: 'Whether it ended the round.' }),
  }),
});

builder.objectFields(RoundType, (t) => ({
  countdownSeconds: t.int({
    nullable: true,
    description: 'The countdown that it started with. Null if it started with none.',
    resolve: ({ inPlay }) => inPlay.round.countdownSeconds,
  }),
  countdown: t.field({
    type: CountdownType,
    nullable: true,
    description: 'Null if it has none.',
    resolve: ({ inPlay }, _args, { services }) => countdownOf(inPlay.round, services.play.playClock),
  }),
}));

builder.mutationField('roundAddTime', (t) =>
  t.field({
    type: RoundType,
    description: "Lengthens a round's countdown, or gives it one of this length if it has none.",
    authScopes: SIGNED_IN,
    args: {
      ...roundIdArg,
      seconds: t.arg.int({
        required: true,
        description: `From ${COUNTDOWN_SECONDS.min} to ${COUNTDOWN_SECONDS.max}.`,
      }),
      from: t.arg.int({
        description:
          "The countdown's `seconds` as the caller saw them, or 0 for none. If they have changed, nothing is added, so a resend does no harm.",
      }),
    },
    async resolve(_root, { roundId, seconds, from }, context) {
      const round = await ownRound(context, roundId);
      await context.services.lessons.rounds.addTime(round.inPlay, seconds, from ?? null);
      return round;
    },
  }),
);
