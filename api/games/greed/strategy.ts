import { factsAt } from '../../play/definition/facts.ts';
import type { Advice, Habit, Measure, SolverJob, Strategy, Summary } from '../../play/definition/strategy.ts';
import { bytesIn, solveInWorker } from '../../play/solving/worker.ts';
import { FACTS } from './facts.ts';
import type { HouseRules } from './house-rules.ts';
import { BestPlay, type Choice } from './solver/best-play.ts';
import { raceChances } from './solver/race.ts';
import type { Solution } from './solver/solve.ts';
import { levelOf } from './solver/turn.ts';
import { type Command, DICE, diceLeft, type Seat, seatOf, type State, type View } from './state.ts';

/** The reckless bot holds out for so many points, and for so many more than the entry. */
const BIG_TURN = { points: 750, aboveEntry: 450 };

const NEWCOMER: Seat = { total: 0, entered: false, left: false };

export const bigTurnOf = ({ entry }: HouseRules): number =>
  Math.max(BIG_TURN.points, entry + BIG_TURN.aboveEntry);

/** The cautious bot banks whatever it has. The reckless one holds out for a big turn, and never refuses fresh dice. */
export function habitMove(view: View, habit: Habit): Command {
  const bigTurn = bigTurnOf(view.houseRules);
  const banks =
    habit === 'CAUTIOUS' ? view.turnPoints > 0 : view.turnPoints >= bigTurn && diceLeft(view) < DICE;
  return { type: banks ? 'BANK' : 'THROW' };
}

/** The seats still playing, in the order in which they throw after the current turn. */
const rivalSeats = ({ seats, turn }: State) =>
  seats.map((_, step) => (turn + step) % seats.length).filter((seat) => seat !== turn && !seats[seat]?.left);

const rivalsOf = (state: State) => rivalSeats(state).map((seat) => seatOf(state, seat));

const choiceIn = (state: State): Choice => ({
  total: seatOf(state, state.turn).total,
  turnPoints: state.turnPoints,
  diceLeft: diceLeft(state),
  rivals: rivalsOf(state),
});

export class GreedStrategy implements Strategy<State, View> {
  readonly bytes: number;
  readonly bestPlay: BestPlay;

  constructor(
    houseRules: HouseRules,
    readonly solution: Solution,
  ) {
    this.bytes = bytesIn(solution);
    this.bestPlay = new BestPlay(houseRules, solution);
  }

  summary(): Summary {
    const { bestPlay } = this;
    return {
      firstWins: bestPlay.fromStart(NEWCOMER, [NEWCOMER]),
      mixes: false,
      turnsAlone: 1 - bestPlay.fromStart(NEWCOMER, []),
    };
  }

  advise(view: View): Advice<'THROW' | 'BANK'> | null {
    if (view.turnPoints === 0) return null;
    const { measure, best, risk, ...odds } = this.bestPlay.odds(choiceIn(view));
    return {
      measure,
      options: [
        { action: 'THROW', value: odds.throw, chance: Number(best === 'THROW') },
        { action: 'BANK', value: odds.bank, chance: Number(best === 'BANK') },
      ],
      best,
      risk,
      approximate: this.approximate(view),
      facts: factsAt(FACTS, view),
    };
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
    if (state.turnPoints === 0) return this.bestPlay.fromStart(seatOf(state, state.turn), rivalsOf(state));
    const moves = this.bestPlay.moves(choiceIn(state));
    return Math.max(moves.throw, moves.bank);
  }
}

export const loadStrategy = async (houseRules: HouseRules, job: SolverJob): Promise<GreedStrategy> =>
  new GreedStrategy(houseRules, await solveInWorker<Solution>('greed-solver', houseRules, job));
