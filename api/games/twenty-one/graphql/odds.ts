import { anyRole, builder } from '../../../graphql/builder.ts';
import { type Context, viewerOf } from '../../../graphql/context.ts';
import { completeRules, type GivenRules } from '../../../play/definition/house-rules.ts';
import { isMixed } from '../../../play/definition/strategy.ts';
import { CardSourceType, RULES } from '../../../play/graphql/setup.ts';
import { HOUSE_RULES, type HouseRules } from '../house-rules.ts';
import { KIND } from '../seating.ts';
import { type BestPlay, MOST_LISTED, type Situation } from '../solver/best-play.ts';
import type { CardSource } from '../state.ts';
import type { TwentyOneStrategy } from '../strategy.ts';
import { MoveType } from './game.ts';
import { RulesInput } from './rules.ts';

const OddsType = builder.objectRef<Situation>('TwentyOneOdds').implement({
  description:
    'The chances of the player to move, with best play from here on. An opponent whose ' +
    'moves best play would never have made is taken to hold whatever the cards alone make likely.',
  fields: (t) => ({
    moves: t.expose('moves', { type: [MoveType], description: "Both players' moves so far in the hand." }),
    seat: t.int({ description: 'Who is to move: 1 or 2.', resolve: ({ seat }) => seat + 1 }),
    score: t.exposeInt('sum', { description: 'Their sum.' }),
    cardCount: t.exposeInt('cardCount', { description: 'How many cards they hold.' }),
    opponentCardCount: t.exposeInt('opponentCardCount', {
      description: 'How many cards the opponent holds.',
    }),
    opponentStanding: t.exposeBoolean('opponentStanding', { description: 'Whether the opponent has stood.' }),
    opponentScore: t.exposeInt('opponentSum', {
      nullable: true,
      description: "The opponent's sum. Null unless hands are open.",
    }),
    takeCard: t.exposeFloat('takeCard', { description: 'The chance of winning the game by taking a card.' }),
    stand: t.exposeFloat('stand', { description: 'The chance of winning the game by standing.' }),
    takeChance: t.exposeFloat('takeChance', {
      description: 'How often best play takes a card here, from 0 to 1.',
    }),
    mixes: t.boolean({
      description: 'Whether best play makes each move at least one time in a hundred.',
      resolve: ({ takeChance }) => isMixed(takeChance),
    }),
    best: t.expose('best', {
      type: MoveType,
      description: 'The move that best play makes more often. Of two equals, standing.',
    }),
    bust: t.exposeFloat('bust', { description: 'The chance that a card takes the sum over the limit.' }),
    onPath: t.exposeBoolean('onPath', {
      description: 'Whether two best players ever come to this position.',
    }),
  }),
});

const StrategyType = builder.objectRef<BestPlay>('TwentyOneStrategy').implement({
  description: 'An equilibrium of Twenty-one.',
  fields: (t) => ({
    firstWins: t.float({
      description: 'The chance that the first of two best players wins.',
      resolve: ({ equilibrium }) => equilibrium.firstWins,
    }),
    mixes: t.boolean({
      description: 'Whether two best players ever leave a move to chance.',
      resolve: ({ equilibrium }) => equilibrium.mixes,
    }),
    positions: t.field({
      type: [OddsType],
      description:
        'Every position that any play can reach, by moves made and then by sum: 135 with the standard rules. With open ' +
        `hands each comes once for each \`opponentScore\`; if that makes over ${MOST_LISTED}, only the distinct ones are given.`,
      extensions: { load: 'heavy' },
      args: {
        distinct: t.arg.boolean({
          description:
            'Gives one of the positions that differ only in how many cards were taken after the opponent stood. With ' +
            'open hands no move matters, so it gives one for each `seat`, `score`, `opponentScore` and `opponentStanding`.',
        }),
      },
      resolve: (bestPlay, { distinct }) => bestPlay.situations(distinct ?? false),
    }),
  }),
});

async function bestPlayFor(
  context: Context,
  args: { rules?: GivenRules<HouseRules> | null; cardSource?: CardSource | null },
) {
  const cardSource = args.cardSource ?? 'RANDOM';
  const setup = { kind: KIND, houseRules: completeRules(HOUSE_RULES, args.rules, cardSource) };
  const strategy = await context.services.play.solver.strategyFor(setup, {
    payerId: viewerOf(context).id,
    urgency: 'reading',
  });
  return (strategy as TwentyOneStrategy).with(cardSource);
}

const rulesArgs = builder.args((t) => ({
  rules: t.field({ type: RulesInput, description: RULES }),
  cardSource: t.field({
    type: CardSourceType,
    description:
      "RANDOM unless given. DEALER uses a pack's weights: a 10 four times in nine, drawn with replacement.",
  }),
}));

builder.queryFields((t) => ({
  twentyOneOdds: t.field({
    type: OddsType,
    description:
      "For teachers. The chance that the player to move wins, after the hand's moves so far, with best play from here on.",
    authScopes: anyRole('TEACHER'),
    args: {
      moves: t.arg({ type: [MoveType], required: true, description: "Both players' moves, in order." }),
      score: t.arg.int({
        required: true,
        description: 'The sum of the player to move. Their cards must be able to make it.',
      }),
      opponentScore: t.arg.int({ description: 'Needed with open hands, once the opponent has a card.' }),
      ...rulesArgs,
    },
    resolve: async (_root, args, context) =>
      (await bestPlayFor(context, args)).odds(args.moves, args.score, args.opponentScore),
  }),
  twentyOneStrategy: t.field({
    type: StrategyType,
    description: 'For teachers. Best play in every position.',
    authScopes: anyRole('TEACHER'),
    args: rulesArgs,
    resolve: (_root, args, context) => bestPlayFor(context, args),
  }),
}));
