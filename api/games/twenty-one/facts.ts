import type { Facts, Lens } from '../../play/definition/facts.ts';
import type { HouseRules } from './house-rules.ts';
import { opponentOf } from './state.ts';
import type { View } from './view.ts';

const own = ({ hands, turn }: View) => hands[turn];
const opponent = ({ hands, turn }: View) => hands[opponentOf(turn)];

const upTo = (max: number) => ({ min: 0, max, step: 1 });
const cardCounts = ({ limit, lowestCard }: HouseRules) => upTo(Math.floor(limit / lowestCard));

export const FACTS: Facts<View, HouseRules> = {
  hand: { description: 'Which hand of the game it is, from 1.', of: ({ ties }) => ties.length + 1 },
  sum: {
    description: "The player's own sum.",
    of: (view) => own(view)?.score ?? null,
    range: ({ limit }) => upTo(limit),
  },
  opponentCards: {
    description: 'How many cards the opponent has.',
    of: (view) => opponent(view)?.cardCount ?? null,
    range: cardCounts,
  },
  opponentStanding: {
    description: '1 if the opponent has stood.',
    of: (view) => Number(opponent(view)?.standing),
    range: () => upTo(1),
  },
  fromPack: {
    description: "1 if the cards come from a dealer's pack.",
    of: ({ cardSource }) => Number(cardSource === 'DEALER'),
  },
  cards: {
    description: 'How many cards the player has.',
    of: (view) => own(view)?.cardCount ?? null,
    range: cardCounts,
  },
  seat: {
    description: '1 for the first player, 2 for the second.',
    of: ({ turn }) => turn + 1,
    range: () => ({ min: 1, max: 2, step: 1 }),
  },
  opponentSum: {
    description: "The opponent's sum, with open hands.",
    of: (view) => (view.houseRules.openHands ? (opponent(view)?.score ?? null) : null),
    range: ({ openHands, limit }) => (openHands ? upTo(limit) : null),
  },
};

export const LENS: Lens<HouseRules> = {
  action: 'TAKE_CARD',
  threshold: {
    fact: 'sum',
    atMost: true,
    bySeat: true,
    guesses: ({ limit, highestCard }) => ({ min: limit - highestCard, max: limit - 2 }),
  },
  axes: ({ openHands }) => [{ fact: 'sum' }, ...(openHands ? [{ fact: 'opponentSum' }] : [])],
};
