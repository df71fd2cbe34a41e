import { anyRole, builder } from '../../../graphql/builder.ts';
import { bustChance } from '../cards.ts';
import type { Situation } from '../solver.ts';
import type { CardSource } from '../state.ts';
import { loadStrategy } from '../strategy.ts';
import { CardSourceType } from '../../../play/graphql/setup.ts';
import { MoveType } from './game.ts';

const OddsType = builder.objectRef<Situation & { source: CardSource }>('TwentyOneOdds').implement({
  description:
    'The chances of the player to move, with ties replayed and best play from here on. An opponent whose ' +
    'moves best play would never have made is taken to hold whatever the cards alone make likely.',
  fields: (t) => ({
    moves: t.expose('moves', { type: [MoveType], description: "Both players' moves so far in the hand." }),
    seat: t.int({ description: 'Who is to move: 1 or 2.', resolve: ({ seat }) => seat + 1 }),
    score: t.exposeInt('sum', { description: 'Their sum.' }),
    cardCount: t.exposeInt('cardCount', { description: 'How many cards they hold.' }),
    opponentCardCount: t.int({
      description: 'How many cards the opponent holds.',
      resolve: ({ moves, cardCount }) => moves.filter((move) => move === 'TAKE_CARD').length - cardCount,
    }),
    takeCard: t.exposeFloat('takeCard', { description: 'The chance of winning the game by taking a card.' }),
    stand: t.exposeFloat('stand', { description: 'The chance of winning the game by standing.' }),
    best: t.expose('best', { type: MoveType, description: 'The better move. Of two equals, standing.' }),
    bust: t.float({
      description: 'The chance that a card takes the sum over 21.',
      resolve: ({ sum, source }) => bustChance(sum, source),
    }),
    onPath: t.exposeBoolean('onPath', {
      description: 'Whether two best players ever come to this position.',
    }),
  }),
});

const StrategyType = builder.objectRef<CardSource>('TwentyOneStrategy').implement({
  description: 'The equilibrium of Twenty-one.',
  fields: (t) => ({
    firstWins: t.float({
      description: 'The chance that the first of two best players wins.',
      resolve: async (source) => (await loadStrategy()).firstWins(source),
    }),
    positions: t.field({
      type: [OddsType],
      description: 'All 135 positions that the player to move can tell apart, by moves made and then by sum.',
      resolve: async (source) =>
        (await loadStrategy()).situations(source).map((situation) => ({ ...situation, source })),
    }),
  }),
});

const sourceArg = builder.args((t) => ({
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
      ...sourceArg,
    },
    async resolve(_root, { moves, score, cardSource }) {
      const source = cardSource ?? 'RANDOM';
      return { ...(await loadStrategy()).odds(moves, score, source), source };
    },
  }),
  twentyOneStrategy: t.field({
    type: StrategyType,
    description: 'For teachers. Best play in every position.',
    authScopes: anyRole('TEACHER'),
    args: sourceArg,
    resolve: (_root, { cardSource }) => cardSource ?? 'RANDOM',
  }),
}));
