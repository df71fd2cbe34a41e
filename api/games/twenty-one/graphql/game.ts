import { builder, NULL_WHEN_HIDDEN } from '../../../graphql/builder.ts';
import type { Context } from '../../../graphql/context.ts';
import { GameType } from '../../../play/graphql/game.ts';
import { type Player, playerOf, PlayerType } from '../../../play/graphql/player.ts';
import { CardSourceType } from '../../../play/graphql/setup.ts';
import type { Shown } from '../../../play/table/shown.ts';
import type { HandView, View } from '../view.ts';
import { RulesType } from './rules.ts';

interface Seat extends Player, Pick<HandView, 'cardCount' | 'standing'> {
  readonly hand: HandView;
  readonly revealed: boolean;
  readonly spectator: boolean;
}

const seatsOf = ({ table, spectator }: Shown, hands: readonly HandView[], revealed: boolean): Seat[] =>
  hands.map((hand, seat) => ({
    table,
    seat,
    hand,
    revealed,
    spectator,
    cardCount: hand.cardCount,
    standing: hand.standing,
  }));

/**
 * The second barrier: it would hide a hidden hand even if `view` let one through. It is a function,
 * because Pothos caches named scopes for the life of a subscription and a tie closes a hand again.
 */
const ownerOnly = {
  ...NULL_WHEN_HIDDEN,
  authScopes: ({ table, seat, revealed, spectator }: Seat, _args: unknown, { viewer }: Context) =>
    revealed || (!spectator && viewer !== null && table.seats[seat]?.ownerId === viewer.id),
} as const;

export const MoveType = builder.enumType('TwentyOneMove', {
  description: 'A move in Twenty-one.',
  values: {
    TAKE_CARD: { description: "Add a card's points to the sum." },
    STAND: { description: 'Fix the sum and move no more.' },
  } as const,
});

export const CourtType = builder.enumType('CourtCard', {
  description: "The picture on a card from a dealer's pack. Each is worth 10.",
  values: {
    JACK: { description: 'A jack.' },
    QUEEN: { description: 'A queen.' },
    KING: { description: 'A king.' },
  } as const,
});

const EndingType = builder.enumType('TwentyOneEnding', {
  description: 'Why a game of Twenty-one ended.',
  values: {
    BUST: { description: "The loser's sum went over the limit." },
    HIGHER_SUM: { description: "Both stood, and the winner's sum was higher." },
    TIE_RULE: { description: 'Both stood on equal sums, and the house rules gave the tie to the winner.' },
    LEFT: { description: 'The loser left.' },
    TOO_MANY_TIES: { description: 'The hundredth tie abandoned it.' },
  } as const,
});

const SeatType = builder.objectRef<Seat>('TwentyOneSeat').implement({
  description:
    "One player's hand. Until it is over, only its owner sees its cards and sum, unless the rules have open hands.",
  fields: (t) => ({
    player: t.field({ type: PlayerType, description: 'Whose hand it is.', resolve: playerOf }),
    score: t.int({
      ...ownerOnly,
      description: 'The sum of the cards. Null while it is hidden from the viewer.',
      resolve: ({ hand }) => hand.score,
    }),
    cards: t.intList({
      ...ownerOnly,
      description: "Each card's points. Null while hidden from the viewer.",
      resolve: ({ hand }) => hand.cards,
    }),
    courts: t.field({
      ...ownerOnly,
      type: [CourtType],
      nullable: { list: true, items: true },
      description:
        'For each of `cards`, the picture that a dealer entered with it, or null. The list is null while hidden from the viewer.',
      resolve: ({ hand: { cards, courts } }) => courts && cards?.map((_, place) => courts[place] ?? null),
    }),
    cardCount: t.exposeInt('cardCount', { description: 'How many cards it has. Public.' }),
    standing: t.exposeBoolean('standing', { description: 'Whether the player has stood. Public.' }),
  }),
});

const TieType = builder.objectRef<{ seats: Seat[] }>('TwentyOneTie').implement({
  description: 'A hand that ended level, and is shown to all who may see the game.',
  fields: (t) => ({
    seats: t.expose('seats', { type: [SeatType], description: 'Both hands. The first mover comes first.' }),
  }),
});

export const TwentyOneGameType = builder.objectRef<Shown<View>>('TwentyOneGame').implement({
  description:
    'A game of Twenty-one: get closer to the limit than your opponent without going over, not knowing their sum.',
  interfaces: [GameType],
  fields: (t) => ({
    rules: t.field({
      type: RulesType,
      description: 'Its house rules.',
      resolve: ({ view }) => view.houseRules,
    }),
    cardSource: t.field({
      type: CardSourceType,
      description: 'Where its cards come from.',
      resolve: ({ view }) => view.cardSource,
    }),
    seats: t.field({
      type: [SeatType],
      description: 'The current hand, or the last one of an ended game. The first mover comes first.',
      resolve: (game) => seatsOf(game, game.view.hands, game.revealed),
    }),
    moves: t.field({
      type: [MoveType],
      description: "Both players' moves in that hand, in order. Public.",
      resolve: ({ view }) => view.moves,
    }),
    ties: t.field({
      type: [TieType],
      description: 'The hands that ended level, oldest first.',
      resolve: (game) => game.view.ties.map((hands) => ({ seats: seatsOf(game, hands, true) })),
    }),
    ending: t.field({
      type: EndingType,
      nullable: true,
      description: 'Null while it runs, and if it was called off.',
      resolve: ({ view }) => view.ending,
    }),
  }),
});
