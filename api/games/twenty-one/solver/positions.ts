import type { Range } from '../../../play/definition/house-rules.ts';
import type { Move } from '../state.ts';
import { cardsHeld, other, type Seat, type Tree } from './tree.ts';

/** What everyone knows after some moves of a hand. */
export interface PublicPosition {
  readonly moves: readonly Move[];
  /** Who is to move. */
  readonly seat: Seat;
  readonly stage: number;
  readonly cardCount: number;
  readonly opponentCardCount: number;
  readonly opponentStanding: boolean;
}

/** Null if no hand is still open after these moves. */
export function positionAfter(tree: Tree, moves: readonly Move[]): PublicPosition | null {
  const stood = moves.indexOf('STAND');
  if (stood !== moves.lastIndexOf('STAND')) return null;
  const opponentStanding = stood >= 0;
  const stage = opponentStanding ? stood : moves.length;
  const seat = (stage + Number(opponentStanding)) % 2 === 0 ? 0 : 1;
  const cardCount = cardsHeld(seat, stage) + (opponentStanding ? moves.length - stood - 1 : 0);
  const opponentCardCount = cardsHeld(other(seat), stage);
  const least = Math.max(cardCount, opponentCardCount) * tree.options.houseRules.lowestCard;
  return least > tree.limit ? null : { moves, seat, stage, cardCount, opponentCardCount, opponentStanding };
}

/** The sums that so many cards can make without going bust. */
export function sumsOf({ limit, options: { houseRules } }: Tree, cardCount: number): Range {
  return {
    min: cardCount * houseRules.lowestCard,
    max: Math.min(limit, cardCount * houseRules.highestCard),
    step: 1,
  };
}

/** Every public position of a hand, the shortest first. */
export function allPositions(tree: Tree): PublicPosition[] {
  const positions: PublicPosition[] = [];
  const add = (moves: readonly Move[]) => {
    const position = positionAfter(tree, moves);
    if (position) positions.push(position);
  };
  add([]);
  for (const { moves } of positions)
    for (const move of ['TAKE_CARD', 'STAND'] as const) add([...moves, move]);
  return positions;
}
