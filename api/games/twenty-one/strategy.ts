import { sumBy } from '../../platform/structures/collections.ts';
import { factsAt } from '../../play/definition/facts.ts';
import type { Advice, Habit, SolverJob, Strategy, Summary } from '../../play/definition/strategy.ts';
import { bytesIn, solveInWorker } from '../../play/solving/worker.ts';
import { cardChances } from './cards.ts';
import { FACTS } from './facts.ts';
import type { HouseRules } from './house-rules.ts';
import { rules } from './rules.ts';
import { BestPlay } from './solver/best-play.ts';
import type { Solution } from './solver/solve.ts';
import { type CardSource, type Command, handOf, type Move, opponentOf, type State, sumOf } from './state.ts';
import type { View } from './view.ts';

function ownSum({ hands, turn }: View): number {
  const sum = hands[turn]?.score;
  if (typeof sum !== 'number') throw new Error('This is not the view of the player to move');
  return sum;
}

/** The cautious bot never risks a bust. The reckless one stops only within half an average card of the limit. */
export const takesUpTo = ({ limit, lowestCard, highestCard }: HouseRules, habit: Habit): number =>
  limit - (habit === 'CAUTIOUS' ? highestCard : Math.round((lowestCard + highestCard) / 4));

export const habitMove = (view: View, habit: Habit): Command => ({
  type: ownSum(view) <= takesUpTo(view.houseRules, habit) ? 'TAKE_CARD' : 'STAND',
});

export class TwentyOneStrategy implements Strategy<State, View> {
  readonly bytes: number;
  private readonly bySource = new Map<CardSource, BestPlay>();

  constructor(
    houseRules: HouseRules,
    readonly solution: Solution,
  ) {
    this.bytes = bytesIn(solution);
    for (const cardSource of ['RANDOM', 'DEALER'] as const) {
      const equilibrium = solution[cardSource];
      if (equilibrium) this.bySource.set(cardSource, new BestPlay({ houseRules, cardSource }, equilibrium));
    }
  }

  with(cardSource: CardSource): BestPlay {
    const bestPlay = this.bySource.get(cardSource);
    if (!bestPlay) throw new Error('These cards cannot come from a dealer');
    return bestPlay;
  }

  summary(cardSource: CardSource): Summary {
    const { firstWins, mixes } = this.with(cardSource).equilibrium;
    return { firstWins, mixes, turnsAlone: null };
  }

  advise(view: View): Advice<Move> | null {
    if (view.ending || view.awaitingDealer) return null;
    const opponentSum = view.houseRules.openHands ? view.hands[opponentOf(view.turn)]?.score : null;
    const { takeCard, stand, takeChance, best, bust } = this.with(view.cardSource).odds(
      view.moves,
      ownSum(view),
      opponentSum,
    );
    return {
      measure: 'WIN_CHANCE',
      options: [
        { action: 'TAKE_CARD', value: takeCard, chance: takeChance },
        { action: 'STAND', value: stand, chance: 1 - takeChance },
      ],
      best,
      risk: bust,
      approximate: false,
      facts: factsAt(FACTS, view),
    };
  }

  measure() {
    return 'WIN_CHANCE' as const;
  }

  approximate() {
    return false;
  }

  prospects(state: State): number[] {
    const first = this.faceUp(state);
    return [first, 1 - first];
  }

  private faceUp(state: State): number {
    const bestPlay = this.with(state.cardSource);
    const { result, turn, moves } = state;
    if (result) return result.winner === null ? bestPlay.equilibrium.firstWins : Number(result.winner === 0);
    const sumAt = (seat: number) => sumOf(handOf(state, seat).cards);
    if (!state.awaitingDealer) return bestPlay.firstWinsFaceUp(moves, sumAt(turn), sumAt(opponentOf(turn)));
    return sumBy(cardChances(state), ({ points, chance }) => {
      if (sumAt(turn) + points > state.houseRules.limit) return chance * Number(turn === 1);
      return chance * this.faceUp(rules.evolve(state, { type: 'CardGiven', points, source: 'DEALER' }));
    });
  }
}

export const loadStrategy = async (houseRules: HouseRules, job: SolverJob): Promise<TwentyOneStrategy> =>
  new TwentyOneStrategy(houseRules, await solveInWorker<Solution>('twenty-one-solver', houseRules, job));
