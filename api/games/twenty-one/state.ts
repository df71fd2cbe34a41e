import type { CardSource } from '../../play/definition/chance.ts';
import type { Options as GameOptions } from '../../play/definition/rules.ts';
import type { HouseRules } from './house-rules.ts';

export const MAX_TIES = 100;

export type { CardSource };
export type Move = 'TAKE_CARD' | 'STAND';
export type Ending = 'BUST' | 'HIGHER_SUM' | 'TIE_RULE' | 'LEFT' | 'TOO_MANY_TIES';

export type Options = GameOptions<HouseRules>;

export type Court = 'JACK' | 'QUEEN' | 'KING';

export interface Hand {
  readonly cards: readonly number[];
  /** By place in `cards`, those that a dealer entered as a jack, queen or king. They are only for show. */
  readonly courts?: Readonly<Record<number, Court>>;
  readonly standing: boolean;
}

export type Hands = readonly [Hand, Hand];

export interface State {
  readonly houseRules: HouseRules;
  readonly cardSource: CardSource;
  readonly hands: Hands;
  /** This hand's moves, both players', in order. They are public. */
  readonly moves: readonly Move[];
  readonly turn: number;
  readonly awaitingDealer: boolean;
  readonly ties: readonly Hands[];
  readonly result: { readonly winner: number | null; readonly ending: Ending } | null;
}

export type Command =
  | { readonly type: Move }
  | { readonly type: 'DEAL_CARD'; readonly points: number; readonly court?: Court }
  /** The generator stands in for a dealer. */
  | { readonly type: 'DRAW_CARD' };

export type Event =
  | { readonly type: 'CardAsked' }
  | {
      readonly type: 'CardGiven';
      readonly points: number;
      readonly source: CardSource;
      readonly court?: Court;
    }
  | { readonly type: 'DealersReleased' }
  | { readonly type: 'Stood' }
  | { readonly type: 'Tied' }
  | { readonly type: 'Ended'; readonly winner: number | null; readonly ending: Ending };

export const sumOf = (cards: readonly number[]): number => cards.reduce((sum, card) => sum + card, 0);

export const opponentOf = (seat: number): number => 1 - seat;

export const handOf = (state: State, seat: number): Hand => state.hands[seat === 0 ? 0 : 1];
