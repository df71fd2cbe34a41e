import { Refusal } from '../../platform/refusal.ts';
import {
  type Advice,
  type BotStyle,
  gain,
  INDIFFERENCE,
  type Measure,
  type Strategy,
} from '../../play/definition/strategy.ts';
import { solvedOnce } from '../solving.ts';
import { raceChances, raceEndings } from './race.ts';
import type { Solution } from './solver.ts';
import { type Command, DICE, diceLeft, GOAL, type Seat, seatOf, type State, type View } from './state.ts';
import { levelOf, Turn } from './turn.ts';

/** The cautious bot banks whatever it has; the reckless one holds out for a big turn. */
const BANKS_FROM = { CAUTIOUS: 1, RECKLESS: 750 };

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

function checkRange(field: string, value: number, min: number, max: number): void {
  if (value >= min && value <= max) return;
  const details = { reason: 'OUT_OF_RANGE', field, min, max };
  throw new Refusal('BAD_INPUT', `${field} must be from ${min} to ${max}.`, details);
}

function checkTotals(total: number, rivals: readonly Seat[]): void {
  checkRange('total', total, 0, GOAL - 1);
  for (const rival of rivals) checkRange('opponentTotal', rival.total, 0, GOAL - 1);
}

/** The seats still playing, in the order in which they throw after the current turn. */
const rivalSeats = ({ seats, turn }: State) =>
  seats.map((_, step) => (turn + step) % seats.length).filter((seat) => seat !== turn && !seats[seat]?.left);

const rivalsOf = (state: State) => rivalSeats(state).map((seat) => seatOf(state, seat));

export class GreedStrategy implements Strategy<State, Command, View> {
  constructor(private readonly solution: Solution) {}

  odds({ total, turnPoints, diceLeft, rivals }: Choice): Odds {
    checkTotals(total, rivals);
    checkRange('turnPoints', turnPoints, 0, GOAL - 1 - total);
    checkRange('diceLeft', diceLeft, 1, DICE);

    const measure = rivals.length === 0 ? 'TURNS' : 'WIN_CHANCE';
    const turn = this.turn({ total, entered: true, left: false }, rivals);
    const value = (worth: number) => (measure === 'TURNS' ? 1 - worth : worth);
    const thrown = value(turn.ifThrown(total, turnPoints, diceLeft));
    const bank = value(turn.ifBanked(total, turnPoints));
    const best = gain(measure, thrown, bank) > INDIFFERENCE ? 'THROW' : 'BANK';
    return { measure, throw: thrown, bank, best, risk: this.solution.throws[diceLeft]?.nothing ?? NaN };
  }

  /** Every choice that a turn from this total can bring, by dice left and then by points. */
  chart(total: number, rivals: readonly Seat[]): (Choice & Odds)[] {
    checkTotals(total, rivals);
    const choices = new Map<string, Choice>();
    const explore = (points: number, dice: number) => {
      for (const outcome of this.solution.throws[dice]?.scoring ?? []) {
        const choice = { total, rivals, turnPoints: points + outcome.points, diceLeft: outcome.diceLeft };
        const key = `${choice.turnPoints}:${choice.diceLeft}`;
        if (choice.diceLeft === 0 || total + choice.turnPoints >= GOAL || choices.has(key)) continue;
        choices.set(key, choice);
        explore(choice.turnPoints, choice.diceLeft);
      }
    };
    explore(0, DICE);
    return [...choices.values()]
      .toSorted((a, b) => a.diceLeft - b.diceLeft || a.turnPoints - b.turnPoints)
      .map((choice) => ({ ...choice, ...this.odds(choice) }));
  }

  advise(view: View): Advice<'THROW' | 'BANK'> | null {
    if (view.turnPoints === 0) return null;
    const position = {
      total: seatOf(view, view.turn).total,
      turnPoints: view.turnPoints,
      diceLeft: diceLeft(view),
    };
    const rivals = rivalsOf(view);
    const odds = this.odds({ ...position, rivals });
    return {
      measure: odds.measure,
      options: [
        { action: 'THROW', value: odds.throw },
        { action: 'BANK', value: odds.bank },
      ],
      best: odds.best,
      risk: odds.risk,
      approximate: this.approximate(view),
      facts: {
        ...position,
        opponents: rivals.length,
        opponentTotal: Math.max(0, ...rivals.map(({ total }) => total)),
      },
    };
  }

  botMove(view: View, style: BotStyle): Command {
    if (style === 'PERFECT') return { type: this.advise(view)?.best ?? 'THROW' };
    return { type: view.turnPoints >= BANKS_FROM[style] ? 'BANK' : 'THROW' };
  }

  measure(state: State): Measure {
    return state.seats.length === 1 ? 'TURNS' : 'WIN_CHANCE';
  }

  approximate(state: State): boolean {
    return rivalSeats(state).length > 1;
  }

  /** Alone, the prospect is the length of the whole game in turns, those already played included. */
  prospects(state: State): number[] {
    if (this.measure(state) === 'TURNS')
      return [state.round - (state.winner === null ? this.worth(state) : 0)];
    if (state.winner !== null) return state.seats.map((_, seat) => Number(seat === state.winner));

    const mover = seatOf(state, state.turn);
    const rivals = rivalSeats(state);
    const prospects = state.seats.map(() => 0);
    const own = rivals.length === 0 ? Number(!mover.left) : this.worth(state);
    prospects[state.turn] = own;
    const shares =
      rivals.length > 1 ? raceChances(this.solution.homeWithin, rivalsOf(state).map(levelOf)) : [1];
    rivals.forEach((seat, order) => (prospects[seat] = (1 - own) * (shares[order] ?? 0)));
    return prospects;
  }

  /** What the position is worth to the player to move. */
  private worth(state: State): number {
    const mover = seatOf(state, state.turn);
    const turn = this.turn(mover, rivalsOf(state));
    return state.turnPoints === 0
      ? turn.fromStart(levelOf(mover))
      : turn.atBest(mover.total, state.turnPoints, diceLeft(state));
  }

  private turn(mover: Seat, rivals: readonly Seat[]): Turn {
    const { throws, alone, duel, homeWithin } = this.solution;
    const levels = rivals.map(levelOf);
    if (levels.length > 1) return new Turn(throws, raceEndings(homeWithin, levels, levelOf(mover)));
    return new Turn(throws, levels[0] === undefined ? alone : (duel[levels[0]] ?? []));
  }
}

export const loadStrategy = solvedOnce('greed-solver', (solution: Solution) => new GreedStrategy(solution));
