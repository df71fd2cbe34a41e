import { DICE, ENTRY_POINTS, GOAL, type Seat } from './state.ts';
import type { ThrowTable } from './throws.ts';

/** Every score is a multiple of this, so a total between two multiples is as good as the lower. */
const STEP = 50;

/** Between turns a player is at a level: not entered, or entered with 0, 50, … 2950 points, or home. */
export const NOT_ENTERED = 0;
const levelOfTotal = (total: number): number => 1 + Math.floor(Math.min(total, GOAL) / STEP);
export const HOME = levelOfTotal(GOAL);
export const levelOf = ({ entered, total }: Seat): number => (entered ? levelOfTotal(total) : NOT_ENTERED);

/** What ending the turn at each level, HOME included, is worth to the player. More is better. */
export type Endings = ArrayLike<number>;

/** One turn played as well as possible. Each throw leaves fewer dice, so plain recursion ends soon. */
export class Turn {
  constructor(
    private readonly throws: ThrowTable,
    private readonly endings: Endings,
  ) {}

  /** The worth of a turn that has yet to begin. */
  fromStart(level: number): number {
    if (level !== NOT_ENTERED) return this.ifThrown((level - 1) * STEP, 0, DICE);
    let worth = this.at(NOT_ENTERED);
    for (const { points, diceLeft, chance } of this.throws[DICE]?.scoring ?? []) {
      if (points >= ENTRY_POINTS) worth += chance * (this.atBest(0, points, diceLeft) - this.at(NOT_ENTERED));
    }
    return worth;
  }

  ifBanked(total: number, turnPoints: number): number {
    return this.at(levelOfTotal(total + turnPoints));
  }

  ifThrown(total: number, turnPoints: number, dice: number): number {
    const chances = this.throws[dice];
    if (!chances) throw new RangeError(`No throw of ${dice} dice`);
    let worth = chances.nothing * this.ifBanked(total, 0);
    for (const { points, diceLeft, chance } of chances.scoring) {
      worth += chance * this.atBest(total, turnPoints + points, diceLeft);
    }
    return worth;
  }

  /** The worth of the position after a throw that scored. */
  atBest(total: number, turnPoints: number, dice: number): number {
    const banked = this.ifBanked(total, turnPoints);
    if (dice === 0 || total + turnPoints >= GOAL) return banked;
    return Math.max(banked, this.ifThrown(total, turnPoints, dice));
  }

  private at(level: number): number {
    return this.endings[level] ?? NaN;
  }
}
