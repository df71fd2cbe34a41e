import { Refusal } from '../../platform/refusal.ts';
import { CARD_CHANCES } from './cards.ts';
import { STANDARD } from './house-rules.ts';
import { rules } from './rules.ts';
import { type CardSource, type Command, handOf, type Move, type State, sumOf } from './state.ts';

/** A hand's result for the first player. */
export type Result = 'WIN' | 'LOSS' | 'TIE';

export interface Branch {
  readonly chance: number;
  readonly to: Position | Result;
}

/** A moment of a hand with both sums face up. The order of the cards makes no difference. */
export interface Position {
  readonly key: string;
  readonly moves: readonly Move[];
  readonly seat: number;
  /** The sum of the player to move. */
  readonly sum: number;
  readonly cardCount: number;
  readonly branches: Record<Move, readonly Branch[]>;
}

/** Tells apart all that the player to move can tell apart. */
export const situationKey = (moves: readonly Move[], sum: number): string =>
  `${moves.map((move) => move[0]).join('')}:${sum}`;

export const positionKey = ({ moves, hands }: State): string =>
  `${situationKey(moves, sumOf(hands[0].cards))}:${sumOf(hands[1].cards)}`;

function noDraw(): never {
  throw new Error('The solver deals every card itself');
}

/** Plays a command by the game's own rules. The state must take its cards from a dealer. */
export function play(state: State, command: Command): State {
  const events = rules.decide(state, command, noDraw);
  if (events instanceof Refusal) throw events;
  return events.reduce(rules.evolve, state);
}

/** Every position that any play can reach in one hand, the opening first and each before its sequels. */
export function allPositions(source: CardSource): Position[] {
  const opening = rules.initialState(2, { houseRules: STANDARD, cardSource: 'DEALER' });
  const known = new Map<string, Position>();

  function reach(state: State): Position | Result {
    if (state.ties.length > 0) return 'TIE';
    if (state.result) return state.result.winner === 0 ? 'WIN' : 'LOSS';
    const key = positionKey(state);
    const position = known.get(key) ?? explore(key, state);
    known.set(key, position);
    return position;
  }

  function explore(key: string, state: State): Position {
    const asked = play(state, { type: 'TAKE_CARD' });
    const branches = {
      STAND: [{ chance: 1, to: reach(play(state, { type: 'STAND' })) }],
      TAKE_CARD: CARD_CHANCES[source].map(({ points, chance }) => ({
        chance,
        to: reach(play(asked, { type: 'DEAL_CARD', points })),
      })),
    };
    const { cards } = handOf(state, state.turn);
    return {
      key,
      moves: state.moves,
      seat: state.turn,
      sum: sumOf(cards),
      cardCount: cards.length,
      branches,
    };
  }

  reach(opening);
  return [...known.values()].sort((a, b) => a.moves.length - b.moves.length);
}
