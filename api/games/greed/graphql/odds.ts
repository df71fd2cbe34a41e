import { anyRole, builder } from '../../../graphql/builder.ts';
import { type Context, viewerOf } from '../../../graphql/context.ts';
import { completeRules, type GivenRules } from '../../../play/definition/house-rules.ts';
import { RULES } from '../../../play/graphql/setup.ts';
import { HOUSE_RULES, type HouseRules } from '../house-rules.ts';
import { KIND } from '../seating.ts';
import type { Choice, Odds } from '../solver/best-play.ts';
import type { Seat } from '../state.ts';
import type { GreedStrategy } from '../strategy.ts';
import { RulesInput } from './rules.ts';

const OddsType = builder.objectRef<Odds & Choice>('GreedOdds').implement({
  description:
    'What each move comes to with best play from here on: the chance of winning or, for someone playing alone, ' +
    'the turns still needed on average, this one included.',
  fields: (t) => ({
    turnPoints: t.exposeInt('turnPoints', { description: 'The points at stake.' }),
    diceLeft: t.exposeInt('diceLeft', { description: 'The dice that a throw would use.' }),
    throw: t.exposeFloat('throw', { description: 'After throwing.' }),
    bank: t.exposeFloat('bank', { description: 'After banking.' }),
    best: t.exposeString('best', { description: 'THROW or BANK. Of two equals, BANK.' }),
    bust: t.exposeFloat('risk', { description: 'The chance that the throw scores nothing.' }),
  }),
});

const entered = (total: number): Seat => ({ total, entered: true, left: false });

async function bestPlayFor(context: Context, rules?: GivenRules<HouseRules> | null) {
  const setup = { kind: KIND, houseRules: completeRules(HOUSE_RULES, rules) };
  const strategy = await context.services.play.solver.strategyFor(setup, {
    payerId: viewerOf(context).id,
    urgency: 'reading',
  });
  return (strategy as GreedStrategy).bestPlay;
}

const sharedArgs = builder.args((t) => ({
  total: t.int({ required: true, description: 'The total of the player to move: from 0, below the goal.' }),
  rules: t.field({ type: RulesInput, description: RULES }),
}));

builder.queryFields((t) => ({
  greedOdds: t.field({
    type: OddsType,
    description:
      'For teachers. The chance that the player to move wins, for two players who have both entered. ' +
      'Whether the position can be reached is not checked.',
    authScopes: anyRole('TEACHER'),
    args: {
      ...sharedArgs,
      opponentTotal: t.arg.int({ required: true, description: 'From 0, below the goal.' }),
      turnPoints: t.arg.int({ required: true, description: 'From 0; with the total, below the goal.' }),
      diceLeft: t.arg.int({ required: true, description: 'From 1 to 6.' }),
    },
    async resolve(_root, { opponentTotal, rules, ...position }, context) {
      const choice = { ...position, rivals: [entered(opponentTotal)] };
      return { ...choice, ...(await bestPlayFor(context, rules)).odds(choice) };
    },
  }),
  greedStrategy: t.field({
    type: [OddsType],
    description:
      'For teachers. Every choice that a turn can bring to an entered player, by dice left and then by points.',
    authScopes: anyRole('TEACHER'),
    args: {
      ...sharedArgs,
      opponentTotal: t.arg.int({
        description: "An entered opponent's total. Without it the player is alone.",
      }),
    },
    resolve: async (_root, { total, opponentTotal, rules }, context) =>
      (await bestPlayFor(context, rules)).chart(total, opponentTotal == null ? [] : [entered(opponentTotal)]),
  }),
}));
