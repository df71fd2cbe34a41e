import type { HouseRules } from './house-rules.ts';

export const DICE = 6;

export type TurnEnding = 'BANKED' | 'ALL_DICE_SCORED' | 'LOST' | 'NOT_ENTERED' | 'PASSED' | 'LEFT' | 'WON';

export interface Seat {
  readonly total: number;
  readonly entered: boolean;
  readonly left: boolean;
}

export interface Throw {
  readonly seat: number;
  readonly dice: readonly number[];
  /** False for a throw that scored nothing, or too little to enter. */
  readonly counted: boolean;
}

export interface EndedTurn {
  readonly seat: number;
  readonly ending: TurnEnding;
  /** The turn's points as it ended: banked or lost, as the ending says. */
  readonly points: number;
}

export interface State {
  readonly houseRules: HouseRules;
  readonly seats: readonly Seat[];
  readonly turn: number;
  readonly round: number;
  readonly turnPoints: number;
  readonly setAside: readonly number[];
  readonly lastThrow: Throw | null;
  readonly lastTurn: EndedTurn | null;
  readonly winner: number | null;
}

/** Greed has no secrets. */
export type View = State;

/** Only the clock passes. */
export type Command = { readonly type: 'THROW' | 'BANK' | 'PASS' };

export type Event =
  | { readonly type: 'Thrown'; readonly dice: readonly number[]; readonly counted: boolean }
  | { readonly type: 'TurnEnded'; readonly ending: TurnEnding }
  | { readonly type: 'Left'; readonly seat: number };

/** A turn goes on with all six set aside only with fresh dice, and then all six are thrown again. */
export const diceLeft = (state: State): number => DICE - state.setAside.length || DICE;

export function seatOf(state: State, seat: number): Seat {
  const found = state.seats[seat];
  if (!found) throw new RangeError(`No seat ${seat}`);
  return found;
}
