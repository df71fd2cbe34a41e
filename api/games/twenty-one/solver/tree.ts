import { INDIFFERENCE } from '../../../play/definition/strategy.ts';
import { type CardChance, cardChances } from '../cards.ts';
import type { Options } from '../state.ts';

const SETTLED = 1e-15;
const MAX_REPLAYS = 200;

/**
 * The public tree of one hand. The players take cards in turn until one stands, and the other goes on alone.
 * So a *stage* is the number of cards taken before anyone stood, and each seat has one choice in each stage
 * for each sum: in turn, or alone after the opponent stood there. Cards taken alone tell nobody anything useful.
 */
export class Tree {
  readonly cards: readonly CardChance[];
  readonly limit: number;
  readonly stages: number;
  /** Sums from 0 to the limit. */
  readonly width: number;

  constructor(readonly options: Options) {
    const { limit, lowestCard } = options.houseRules;
    this.cards = cardChances(options);
    this.limit = limit;
    this.stages = 2 * Math.floor(limit / lowestCard) + 1;
    this.width = limit + 1;
  }

  /** A number for each stage and sum, at `stage * width + sum`. */
  table(fill = 0): Float64Array {
    return new Float64Array(this.stages * this.width).fill(fill);
  }

  /** The least sum that the seat can have on coming to the stage. */
  lowest(seat: Seat, stage: number): number {
    return cardsHeld(seat, stage) * this.options.houseRules.lowestCard;
  }

  /** The greatest sum with which the seat can choose in the stage. */
  highest(seat: Seat, stage: number): number {
    if (!inTurn(seat, stage)) return this.limit;
    return Math.min(this.limit, cardsHeld(seat, stage) * this.options.houseRules.highestCard);
  }

  /** What equal sums are worth to the first player, who wins a new hand with the given chance. */
  tie(firstWins: number): number {
    return { REPLAY: firstWins, FIRST_WINS: 1, SECOND_WINS: 0 }[this.options.houseRules.ties];
  }

  /** The first player's chance in the game, from their chance in one hand for any worth of a tie. */
  withReplays(guess: number, inOneHand: (tie: number) => number): number {
    let firstWins = guess;
    for (let replay = 0; replay < MAX_REPLAYS; replay++) {
      const tie = this.tie(firstWins);
      firstWins = inOneHand(tie);
      if (Math.abs(this.tie(firstWins) - tie) < SETTLED) break;
    }
    return firstWins;
  }
}

export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;
export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export type BySeat<Value> = readonly [Value, Value];
export const bySeat = <Value>(make: (seat: Seat) => Value): BySeat<Value> => [make(0), make(1)];

/** One seat's chance of taking a card, by stage and sum. */
export type Policy = Float64Array;

/** The chance of taking a card that is best without mixing. Of two equals, it stands. */
export const better = (takeCard: number, stand: number): number => Number(takeCard > stand + INDIFFERENCE);

export const inTurn = (seat: Seat, stage: number): boolean => stage % 2 === seat;

export const cardsHeld = (seat: Seat, stage: number): number => (stage + 1 - seat) >> 1;

/** Turns the first player's chance into the seat's, and back. */
export const forSeat = (seat: Seat, chance: number): number => (seat === 0 ? chance : 1 - chance);
