import { merged } from '../../../platform/structures/collections.ts';
import { builder } from '../../../graphql/builder.ts';
import { GameType } from '../../../play/graphql/game.ts';
import { type Player, playerOf, PlayerType } from '../../../play/graphql/player.ts';
import type { Shown } from '../../../play/table/shown.ts';
import { diceLeft, type Seat, type View } from '../state.ts';
import { RulesType } from './rules.ts';
import { ThrowType, TurnType } from './throw.ts';

const SeatType = builder.objectRef<Seat & Player>('GreedSeat').implement({
  description: "One player's score.",
  fields: (t) => ({
    player: t.field({ type: PlayerType, description: 'Whose it is.', resolve: playerOf }),
    total: t.exposeInt('total', { description: 'Their banked points.' }),
    entered: t.exposeBoolean('entered', {
      description: 'Whether they have opened a turn with enough to enter.',
    }),
    left: t.exposeBoolean('left', { description: 'Whether they have left. Their total is kept.' }),
  }),
});

export const GreedGameType = builder.objectRef<Shown<View>>('GreedGame').implement({
  description:
    'A game of Greed: throw six dice, bank in time, and be first to the goal. Everything in it is public.',
  interfaces: [GameType],
  fields: (t) => ({
    rules: t.field({
      type: RulesType,
      description: 'Its house rules.',
      resolve: ({ view }) => view.houseRules,
    }),
    seats: t.field({
      type: [SeatType],
      description: 'In playing order.',
      resolve: ({ table, view }) => view.seats.map((score, seat) => merged(score, { table, seat })),
    }),
    round: t.int({
      description: 'Counts the times round the table, from 1.',
      resolve: ({ view }) => view.round,
    }),
    turnPoints: t.int({
      description: 'The points of this turn, not yet banked.',
      resolve: ({ view }) => view.turnPoints,
    }),
    diceLeft: t.int({
      description: 'How many dice the next throw has.',
      resolve: ({ view }) => diceLeft(view),
    }),
    setAside: t.intList({
      description: 'The dice that have scored in this turn. With fresh dice, since all six were last thrown.',
      resolve: ({ view }) => view.setAside,
    }),
    lastThrow: t.field({
      type: ThrowType,
      nullable: true,
      description: "The game's latest throw, whoever made it. Null before the first.",
      resolve: ({ table, view }) => view.lastThrow && merged(view.lastThrow, { table }),
    }),
    lastTurn: t.field({
      type: TurnType,
      nullable: true,
      description: 'The latest turn to have ended. Null during the first.',
      resolve: ({ table, view }) => view.lastTurn && merged(view.lastTurn, { table }),
    }),
  }),
});
