import type { HouseRules } from '../house-rules.ts';
import { POINTS_STEP } from '../scoring.ts';
import { DICE, type Seat } from '../state.ts';
import type { ThrowTable } from './throws.ts';

/** Between turns a player is at a level: not entered, or entered with 0, 50, 100 … points, up to home at the goal. */
export const NOT_ENTERED = 0;
/** A total between two multiples of the step is as good as the lower. */
export const levelOfTotal = (total: number): number => 1 + Math.floor(total / POINTS_STEP);
export const levelOf = ({ entered, total }: Seat): number => (entered ? levelOfTotal(total) : NOT_ENTERED);

/** What ending the turn at each level, home included, is worth to the player. More is better. */
export type Endings = Float64Array;

/** A row of the table: from no dice left to all. */
const ROW = DICE + 1;

/**
 * One turn played as well as possible. It fills a table of what each position is worth, by the level that banking
 * would reach and the dice left. Every scoring throw raises that level, so the table is filled from home downward.
 */
export class Turn {
  readonly home: number;
  /** By dice thrown: how far along the table each scoring outcome leads from the start of a row, and its chance. */
  private readonly throws: readonly { nothing: number; offsets: Int32Array; chances: Float64Array }[];
  private readonly worth: Float64Array;

  constructor(
    private readonly houseRules: HouseRules,
    private readonly table: ThrowTable,
  ) {
    this.home = levelOfTotal(houseRules.goal);
    this.throws = table.map(({ nothing, scoring }) => ({
      nothing,
      offsets: Int32Array.from(scoring, ({ points, diceLeft }) => (points / POINTS_STEP) * ROW + diceLeft),
      chances: Float64Array.from(scoring, ({ chance }) => chance),
    }));
    const furthest = Math.max(...this.throws.flatMap(({ offsets }) => [...offsets]));
    this.worth = new Float64Array((this.home + 1) * ROW + furthest);
  }

  /** The worth of a turn that has yet to begin. */
  fromStart(endings: Endings, level: number): number {
    if (level !== NOT_ENTERED) return this.ifThrown(endings, level, level, DICE);
    const [entered, outside] = [levelOfTotal(0), endings[NOT_ENTERED] ?? NaN];
    this.fillAbove(endings, entered, entered);
    let worth = outside;
    for (const { points, diceLeft, chance } of this.table[DICE]?.scoring ?? []) {
      if (points < this.houseRules.entry) continue;
      worth += chance * ((this.worth[levelOfTotal(points) * ROW + diceLeft] ?? NaN) - outside);
    }
    return worth;
  }

  /** The worth of throwing, for a player who would bank at the level `banked` and falls back to `level` on a miss. */
  ifThrown(endings: Endings, level: number, banked: number, dice: number): number {
    this.fillAbove(endings, level, banked);
    return this.average(banked, dice, endings[level] ?? NaN);
  }

  private fillAbove(endings: Endings, level: number, lowest: number): void {
    const { worth, home } = this;
    const lost = endings[level] ?? NaN;
    worth.fill(endings[home] ?? NaN, home * ROW);
    for (let banked = home - 1; banked > lowest; banked--) {
      const bank = endings[banked] ?? NaN;
      for (let dice = 1; dice < DICE; dice++)
        worth[banked * ROW + dice] = Math.max(bank, this.average(banked, dice, lost));
      worth[banked * ROW] = this.houseRules.freshDice
        ? Math.max(bank, this.average(banked, DICE, lost))
        : bank;
    }
  }

  private average(banked: number, dice: number, lost: number): number {
    const thrown = this.throws[dice];
    if (!thrown) throw new RangeError(`No throw of ${dice} dice`);
    const { offsets, chances } = thrown;
    let worth = thrown.nothing * lost;
    for (let outcome = 0; outcome < offsets.length; outcome++) {
      worth += (chances[outcome] ?? 0) * (this.worth[banked * ROW + (offsets[outcome] ?? 0)] ?? 0);
    }
    return worth;
  }
}
