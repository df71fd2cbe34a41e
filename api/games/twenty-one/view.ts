import type { Eyes } from '../../play/definition/rules.ts';
import type { HouseRules } from './house-rules.ts';
import { type CardSource, type Ending, type Hand, type Move, type State, sumOf } from './state.ts';

export interface HandView {
  readonly cards: readonly number[] | null;
  readonly courts: Hand['courts'] | null;
  readonly score: number | null;
  readonly cardCount: number;
  readonly standing: boolean;
}

export interface View {
  readonly houseRules: HouseRules;
  readonly cardSource: CardSource;
  readonly hands: readonly HandView[];
  readonly moves: readonly Move[];
  readonly turn: number;
  readonly awaitingDealer: boolean;
  readonly ties: readonly (readonly HandView[])[];
  readonly ending: Ending | null;
}

const viewHand = ({ cards, courts = {}, standing }: Hand, shown: boolean): HandView => ({
  cards: shown ? cards : null,
  courts: shown ? courts : null,
  score: shown ? sumOf(cards) : null,
  cardCount: cards.length,
  standing,
});

// Copies field by field, so that a new field of the state is hidden until it is listed here.
export const view = (state: State, eyes: Eyes): View => ({
  houseRules: state.houseRules,
  cardSource: state.cardSource,
  hands: state.hands.map((hand, seat) =>
    viewHand(hand, state.houseRules.openHands || eyes.revealed || eyes.seats.includes(seat)),
  ),
  moves: state.moves,
  turn: state.turn,
  awaitingDealer: state.awaitingDealer,
  ties: state.ties.map((hands) => hands.map((hand) => viewHand(hand, true))),
  ending: state.result?.ending ?? null,
});
