import type { Refusal } from '../../platform/refusal.ts';
import type { CardSource, Draw, Face } from './chance.ts';
import type { AnyHouseRules } from './house-rules.ts';

/** What a game is played by, as it began. A game that takes no dealers always has RANDOM. */
export interface Options<HouseRules = AnyHouseRules> {
  readonly houseRules: HouseRules;
  readonly cardSource: CardSource;
}

/** A command's `type` is shown in histories, so it is part of the API. */
export interface Typed {
  readonly type: string;
}

/** What a running game waits for: a move from the seat, or a card for it from a dealer. */
export interface Awaited {
  readonly seat: number;
  readonly from: 'player' | 'dealer';
}

export interface Outcome {
  /** Null abandons the game. */
  readonly winner: number | null;
}

/** Whose eyes a view is for. */
export interface Eyes {
  /** The seats that the viewer owns. */
  readonly seats: readonly number[];
  /** The secrets of this position have since been shown, or the game has ended. */
  readonly revealed: boolean;
}

/**
 * A game's rules: pure functions over JSON values, which know seats by number and nothing of people.
 * Turn order, versions, clocks, pausing and who may act are checked before `decide` is called.
 */
export interface Rules<
  State = unknown,
  Command extends Typed = Typed,
  Event extends Typed = Typed,
  View = unknown,
  HouseRules = AnyHouseRules,
> {
  readonly seatCount: { readonly min: number; readonly max: number };
  initialState(seatCount: number, options: Options<HouseRules>): State;
  /** What one draw, or one card from a dealer, can be. Draws, their check, solvers and debriefs all go by it. */
  faces(options: Options<HouseRules>): readonly Face[];
  /** Whether `view` hides anything from anyone. */
  hasSecrets(houseRules: HouseRules): boolean;
  /** What is wrong with a command in any position. */
  malformed?(command: Command): Refusal | null;
  /** The command is the awaited player's or dealer's. */
  decide(state: State, command: Command, draw: Draw): Event[] | Refusal;
  /** What follows from a seat's leaving, in turn or not. */
  leave(state: State, seat: number): Event[];
  /** What the server does when the clock runs out. */
  onTimeout(state: State): Command;
  evolve(state: State, event: Event): State;
  /** The first barrier: what the eyes may not see is not in the result. */
  view(state: State, eyes: Eyes): View;
  /** Null when nothing more can happen. */
  awaited(state: State): Awaited | null;
  /** The legal commands of whoever is awaited. */
  legalCommands(state: State): Command[];
  outcome(state: State): Outcome | null;
  /** The cards or dice that the event took from the generator, in order, as their faces. */
  drawn(event: Event): readonly number[];
  /** Whether the event makes everything before it public. */
  reveals?(event: Event): boolean;
  /** For a game that can take its cards from dealers, who may then see it. */
  readonly dealers?: {
    /** The cards that the event took from a dealer, as their faces. */
    dealt(event: Event): readonly number[];
    /** Hands the dealers' remaining work to the generator. */
    release(state: State, draw: Draw): Event[];
  };
}
