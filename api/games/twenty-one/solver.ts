import { INDIFFERENCE } from '../../play/definition/strategy.ts';
import { allPositions, type Branch, type Position, situationKey } from './positions.ts';
import type { CardSource, Move } from './state.ts';

/** What the player to move knows, and their chance of winning the game with each move. */
export interface Situation {
  readonly moves: readonly Move[];
  readonly seat: number;
  readonly sum: number;
  readonly cardCount: number;
  readonly takeCard: number;
  readonly stand: number;
  readonly best: Move;
  /** Whether two best players ever come to it. */
  readonly onPath: boolean;
}

export interface Equilibrium {
  /** The first player's chance before the first card, which is also what a tie is worth. */
  readonly firstWins: number;
  /** By `situationKey`. */
  readonly situations: ReadonlyMap<string, Situation>;
  /** The first player's chance with both hands face up, by `positionKey`. */
  readonly faceUp: ReadonlyMap<string, number>;
}

export type Solution = Record<CardSource, Equilibrium>;

/**
 * How likely a move other than the best is taken to be, whatever the player holds. It vanishes beside any
 * explanation by best play; where there is none, the move tells nothing and only the cards' chances count.
 */
const SLIP = 1e-30;
const SETTLED = 1e-15;
const MAX_ROUNDS = 200;
const MOVES = ['TAKE_CARD', 'STAND'] as const;

const keyOf = ({ moves, sum }: Position) => situationKey(moves, sum);

/** How likely each position is to arise under the given play. Beliefs are these, by Bayes' rule. */
function likelihoods(positions: readonly Position[], { situations }: Equilibrium): Map<Position, number> {
  const likelihood = new Map(positions.map((position, index) => [position, index === 0 ? 1 : 0]));
  for (const position of positions) {
    const best = situations.get(keyOf(position))?.best;
    for (const move of MOVES) {
      const made = (likelihood.get(position) ?? 0) * (!best || move === best ? 1 : SLIP);
      for (const { chance, to } of position.branches[move]) {
        if (typeof to !== 'string') likelihood.set(to, (likelihood.get(to) ?? 0) + made * chance);
      }
    }
  }
  return likelihood;
}

/** The positions that the player to move cannot tell apart, grouped, the hand's last moves first. */
function lookAlikes(positions: readonly Position[]): [Position, ...Position[]][] {
  const groups = new Map<string, [Position, ...Position[]]>();
  for (const position of positions.toReversed()) {
    groups.set(keyOf(position), [position, ...(groups.get(keyOf(position)) ?? [])]);
  }
  return [...groups.values()];
}

/** Works back from the end of the hand, picking the best move for the beliefs that `earlier` play gives. */
function improve(positions: readonly Position[], earlier: Equilibrium): Equilibrium {
  const likelihood = likelihoods(positions, earlier);
  const results = { WIN: 1, LOSS: 0, TIE: earlier.firstWins };
  const situations = new Map<string, Situation>();
  const faceUp = new Map<string, number>();
  const worth = ({ to }: Branch) => (typeof to === 'string' ? results[to] : (faceUp.get(to.key) ?? NaN));
  const firstWinsAfter = (position: Position, move: Move) =>
    position.branches[move].reduce((sum, branch) => sum + branch.chance * worth(branch), 0);

  let firstWins = NaN;
  for (const group of lookAlikes(positions)) {
    const { moves, seat, sum, cardCount } = group[0];
    const weigh = (value: (position: Position) => number) =>
      group.reduce((total, position) => total + (likelihood.get(position) ?? 0) * value(position), 0);
    const reached = weigh(() => 1);
    const chanceWith = (move: Move) => {
      const first = weigh((position) => firstWinsAfter(position, move)) / reached;
      return withoutNoise(seat === 0 ? first : 1 - first);
    };
    const [takeCard, stand] = [chanceWith('TAKE_CARD'), chanceWith('STAND')];
    const best = takeCard > stand + INDIFFERENCE ? 'TAKE_CARD' : 'STAND';
    const onPath = reached > Math.sqrt(SLIP);
    situations.set(keyOf(group[0]), { moves, seat, sum, cardCount, takeCard, stand, best, onPath });
    for (const position of group) faceUp.set(position.key, firstWinsAfter(position, best));
    if (moves.length === 0) firstWins = firstWinsAfter(group[0], best);
  }
  return { firstWins, situations, faceUp };
}

/** Rounding and slips leave certainties a hair off 0 and 1. */
const withoutNoise = (chance: number) => (chance < 1e-14 ? 0 : chance > 1 - 1e-14 ? 1 : chance);

const same = (a: Equilibrium, b: Equilibrium) =>
  Math.abs(a.firstWins - b.firstWins) < SETTLED &&
  [...a.situations].every(([key, { best }]) => b.situations.get(key)?.best === best);

/** Improves both players until neither changes a move: each is then a best reply to the other. */
function equilibrium(source: CardSource): Equilibrium {
  const positions = allPositions(source);
  let current: Equilibrium = { firstWins: 0.5, situations: new Map(), faceUp: new Map() };
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const next = improve(positions, current);
    if (same(next, current)) return next;
    current = next;
  }
  throw new Error('Best replies go round in circles: these rules need a solver for mixed strategies');
}

export const solve = (): Solution => ({ RANDOM: equilibrium('RANDOM'), DEALER: equilibrium('DEALER') });
