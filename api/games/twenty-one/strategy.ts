import { Refusal } from '../../platform/refusal.ts';
import { solvedOnce } from '../solving.ts';
import type { Advice, BotStyle, Strategy } from '../../play/definition/strategy.ts';
import { bustChance, CARD_CHANCES } from './cards.ts';
import { play, positionKey, situationKey } from './positions.ts';
import type { Situation, Solution } from './solver.ts';
import {
  type CardSource,
  type Command,
  HIGHEST_CARD,
  LIMIT,
  type Move,
  opponentOf,
  type State,
} from './state.ts';
import type { View } from './view.ts';

/** The cautious bot never risks a bust; the reckless one will not settle for less than 18. */
const TAKES_UP_TO = { CAUTIOUS: LIMIT - HIGHEST_CARD, RECKLESS: 17 };

function ownSum({ hands, turn }: View): number {
  const sum = hands[turn]?.score;
  if (typeof sum !== 'number') throw new Error('This is not the view of the player to move');
  return sum;
}

export class TwentyOneStrategy implements Strategy<State, Command, View> {
  constructor(private readonly solution: Solution) {}

  /** Every situation of a hand, from the first move on. */
  situations(source: CardSource): Situation[] {
    return [...this.solution[source].situations.values()].sort(
      (a, b) => a.moves.length - b.moves.length || a.sum - b.sum,
    );
  }

  firstWins(source: CardSource): number {
    return this.solution[source].firstWins;
  }

  odds(moves: readonly Move[], sum: number, source: CardSource): Situation {
    const situation = this.solution[source].situations.get(situationKey(moves, sum));
    if (situation) return situation;

    const sums = this.situations(source)
      .filter((other) => situationKey(other.moves, sum) === situationKey(moves, sum))
      .map((other) => other.sum);
    const [min, max] = [sums[0], sums.at(-1)];
    throw min === undefined
      ? new Refusal('BAD_INPUT', 'No hand is still open after these moves.', { reason: 'HAND_OVER' })
      : new Refusal('BAD_INPUT', `After these moves the player to move has a sum from ${min} to ${max}.`, {
          reason: 'SUM_OUT_OF_RANGE',
          min,
          max,
        });
  }

  advise(view: View): Advice<Move> | null {
    const opponent = view.hands[opponentOf(view.turn)];
    if (view.ending || view.awaitingDealer || !opponent) return null;
    const sum = ownSum(view);
    const { takeCard, stand, best } = this.odds(view.moves, sum, view.cardSource);
    return {
      measure: 'WIN_CHANCE',
      options: [
        { action: 'TAKE_CARD', value: takeCard },
        { action: 'STAND', value: stand },
      ],
      best,
      risk: bustChance(sum, view.cardSource),
      approximate: false,
      facts: {
        hand: view.ties.length + 1,
        sum,
        opponentCards: opponent.cardCount,
        opponentStanding: Number(opponent.standing),
        fromPack: Number(view.cardSource === 'DEALER'),
      },
    };
  }

  botMove(view: View, style: BotStyle): Command {
    const sum = ownSum(view);
    if (style === 'PERFECT') return { type: this.odds(view.moves, sum, view.cardSource).best };
    return { type: sum <= TAKES_UP_TO[style] ? 'TAKE_CARD' : 'STAND' };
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
    const { firstWins, faceUp } = this.solution[state.cardSource];
    if (state.result) return state.result.winner === null ? firstWins : Number(state.result.winner === 0);
    if (!state.awaitingDealer) return faceUp.get(positionKey(state)) ?? NaN;
    return CARD_CHANCES[state.cardSource].reduce(
      (sum, { points, chance }) => sum + chance * this.faceUp(play(state, { type: 'DEAL_CARD', points })),
      0,
    );
  }
}

export const loadStrategy = solvedOnce(
  'twenty-one-solver',
  (solution: Solution) => new TwentyOneStrategy(solution),
);
