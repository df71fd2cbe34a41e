import type { Range } from '../../../play/definition/house-rules.ts';
import { allPositions, type PublicPosition, sumsOf } from '../solver/positions.ts';
import type { Tree } from '../solver/tree.ts';
import type { Move } from '../state.ts';

/**
 * A public position of a hand. Tables have a square for it, with a cell for each deal: the mover's sum times the
 * tree's width, plus the opponent's.
 */
export interface Row extends PublicPosition {
  readonly index: number;
  /** Where its square begins. */
  readonly start: number;
  readonly sums: Range;
  readonly opponentSums: Range;
  /** Null if any card goes over the limit. */
  afterCard: Row | null;
  /** Null if the opponent has stood too. */
  afterStanding: Row | null;
}

/** Each comes before those that it leads to. */
export function rowsOf(tree: Tree): Row[] {
  const rows = allPositions(tree).map((position, index): Row => ({
    ...position,
    index,
    start: index * tree.width ** 2,
    sums: sumsOf(tree, position.cardCount),
    opponentSums: sumsOf(tree, position.opponentCardCount),
    afterCard: null,
    afterStanding: null,
  }));
  const byMoves = new Map(rows.map((row) => [row.moves.join(), row]));
  const after = ({ moves }: Row, move: Move) => byMoves.get([...moves, move].join()) ?? null;
  for (const row of rows) {
    row.afterCard = after(row, 'TAKE_CARD');
    row.afterStanding = after(row, 'STAND');
  }
  return rows;
}
