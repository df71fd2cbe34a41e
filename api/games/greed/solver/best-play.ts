import { checkRange } from '../../../play/definition/house-rules.ts';
import { gain, INDIFFERENCE, type Measure } from '../../../play/definition/strategy.ts';
import type { HouseRules } from '../house-rules.ts';
import { DICE, type Seat } from '../state.ts';
import { raceEndings } from './race.ts';
import type { Solution } from './solve.ts';
import { type Endings, levelOf, levelOfTotal, Turn } from './turn.ts';

/** A choice of an entered player. */
export interface Choice {
  readonly total: number;
  readonly turnPoints: number;
  readonly diceLeft: number;
  /** The others who are still playing. */
  readonly rivals: readonly Seat[];
}

/** Chances of winning or, with no rivals, the turns still needed on average, this one included. */
export interface Odds {
  readonly measure: Measure;
  readonly throw: number;
  readonly bank: number;
  readonly best: 'THROW' | 'BANK';
  readonly risk: number;
}

const from = (min: number, max: number) => ({ min, max, step: 1 });

/** Reads a solution in the game's own terms. */
export class BestPlay {
  private readonly turn: Turn;

  constructor(
    private readonly houseRules: HouseRules,
    private readonly solution: Solution,
  ) {
    this.turn = new Turn(houseRules, solution.throws);
  }

  odds(choice: Choice): Odds {
    this.checkTotals(choice.total, choice.rivals);
    checkRange('turnPoints', choice.turnPoints, from(0, this.houseRules.goal - 1 - choice.total));
    checkRange('diceLeft', choice.diceLeft, from(1, DICE));

    const measure = choice.rivals.length === 0 ? 'TURNS' : 'WIN_CHANCE';
    const value = (worth: number) => (measure === 'TURNS' ? 1 - worth : worth);
    const worth = this.moves(choice);
    const [thrown, bank] = [value(worth.throw), value(worth.bank)];
    const best = gain(measure, thrown, bank) > INDIFFERENCE ? 'THROW' : 'BANK';
    return {
      measure,
      throw: thrown,
      bank,
      best,
      risk: this.solution.throws[choice.diceLeft]?.nothing ?? NaN,
    };
  }

  /** Every choice that a turn from this total can bring, by dice left and then by points. */
  chart(total: number, rivals: readonly Seat[]): (Choice & Odds)[] {
    this.checkTotals(total, rivals);
    const { goal, freshDice } = this.houseRules;
    const choices = new Map<string, Choice>();
    const explore = (points: number, dice: number) => {
      for (const outcome of this.solution.throws[dice]?.scoring ?? []) {
        const diceLeft = outcome.diceLeft || (freshDice ? DICE : 0);
        const choice = { total, rivals, turnPoints: points + outcome.points, diceLeft };
        const key = `${choice.turnPoints}:${diceLeft}`;
        if (diceLeft === 0 || total + choice.turnPoints >= goal || choices.has(key)) continue;
        choices.set(key, choice);
        explore(choice.turnPoints, diceLeft);
      }
    };
    explore(0, DICE);
    return [...choices.values()]
      .toSorted((a, b) => a.diceLeft - b.diceLeft || a.turnPoints - b.turnPoints)
      .map((choice) => ({ ...choice, ...this.odds(choice) }));
  }

  /** What a turn that has yet to begin is worth: a chance or, alone, minus the turns needed after it. */
  fromStart(mover: Seat, rivals: readonly Seat[]): number {
    return this.turn.fromStart(this.endings(levelOf(mover), rivals), levelOf(mover));
  }

  /** What each move is worth, in the same terms. */
  moves({ total, turnPoints, diceLeft, rivals }: Choice): { throw: number; bank: number } {
    const [level, banked] = [levelOfTotal(total), levelOfTotal(total + turnPoints)];
    const endings = this.endings(level, rivals);
    return { throw: this.turn.ifThrown(endings, level, banked, diceLeft), bank: endings[banked] ?? NaN };
  }

  private endings(level: number, rivals: readonly Seat[]): Endings {
    const { alone, duel, homeWithin } = this.solution;
    const [rival, ...others] = rivals.map(levelOf);
    if (rival === undefined) return alone;
    return (others.length === 0 && duel[rival]) || raceEndings(homeWithin, [rival, ...others], level);
  }

  private checkTotals(total: number, rivals: readonly Seat[]): void {
    const belowGoal = from(0, this.houseRules.goal - 1);
    checkRange('total', total, belowGoal);
    for (const rival of rivals) checkRange('opponentTotal', rival.total, belowGoal);
  }
}
