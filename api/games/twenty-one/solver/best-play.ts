import { Refusal } from '../../../platform/refusal.ts';
import { checkRange, type Range } from '../../../play/definition/house-rules.ts';
import { groupBy, sumBy } from '../../../platform/structures/collections.ts';
import { bustChance } from '../cards.ts';
import type { Move, Options } from '../state.ts';
import { FaceUp, type MoveValues } from './face-up.ts';
import { allPositions, positionAfter, type PublicPosition, sumsOf } from './positions.ts';
import type { Equilibrium } from './solve.ts';
import { better, forSeat, Tree } from './tree.ts';

/** What the player to move knows, and their chance of winning the game with each move. */
export interface Situation extends PublicPosition, MoveValues {
  readonly sum: number;
  /** Null unless the hands are open. */
  readonly opponentSum: number | null;
  /** How often best play takes a card. */
  readonly takeChance: number;
  readonly best: Move;
  readonly bust: number;
  /** Whether two best players ever come to it. */
  readonly onPath: boolean;
}

/** Rounding and slips leave certainties a hair off 0 and 1. */
const withoutNoise = (chance: number) => (chance < 1e-14 ? 0 : chance > 1 - 1e-14 ? 1 : chance);

const everyIn = ({ min, max }: Range) => Array.from({ length: max - min + 1 }, (_, step) => min + step);

/** Open hands of many small cards come to some hundred thousand situations, which no answer can hold. */
export const MOST_LISTED = 20_000;

const opponentSumNeeded = ({ min, max }: Range) =>
  new Refusal(
    'BAD_INPUT',
    `With open hands the odds depend on the opponent's sum. Give opponentScore, from ${min} to ${max}.`,
    { reason: 'OUT_OF_RANGE', field: 'opponentScore', min, max },
  );

/** Reads an equilibrium in the game's own terms. */
export class BestPlay {
  private readonly tree: Tree;
  private readonly faceUp: FaceUp;
  /** By sum. */
  private readonly busts: readonly number[];

  constructor(
    options: Options,
    readonly equilibrium: Equilibrium,
  ) {
    this.tree = new Tree(options);
    this.faceUp = new FaceUp(this.tree, equilibrium.firstWins, equilibrium.faceUp);
    this.busts = Array.from({ length: this.tree.width }, (_, sum) => bustChance(sum, options));
  }

  /** Refuses what no hand can come to. `opponentSum` is for open hands. */
  odds(moves: readonly Move[], sum: number, opponentSum: number | null = null): Situation {
    const position = this.positionAfter(moves);
    const { min, max } = sumsOf(this.tree, position.cardCount);
    if (sum < min || sum > max) {
      const message = `After these moves the player to move has a sum from ${min} to ${max}.`;
      throw new Refusal('BAD_INPUT', message, { reason: 'SUM_OUT_OF_RANGE', min, max });
    }
    if (this.equilibrium.hidden) {
      if (opponentSum === null) return this.situation(position, sum, null);
      throw new Refusal('BAD_INPUT', 'opponentScore is known only with open hands.', {
        reason: 'HANDS_HIDDEN',
      });
    }
    const theirs = sumsOf(this.tree, position.opponentCardCount);
    if (opponentSum === null && theirs.min < theirs.max) throw opponentSumNeeded(theirs);
    checkRange('opponentScore', opponentSum ?? theirs.min, theirs);
    return this.situation(position, sum, opponentSum ?? theirs.min);
  }

  /**
   * By the number of moves, then by sum. `distinct` keeps one of the situations that differ only in what makes no
   * difference: the cards taken after the opponent stood or, with open hands, any of the moves.
   */
  situations(distinct = false): Situation[] {
    const { tree } = this;
    const open = !this.equilibrium.hidden;
    const positions = allPositions(tree);
    const found: Situation[] = [];
    const sums = (cardCount: number) => everyIn(sumsOf(tree, cardCount));
    const pairsOfSums = ({ cardCount, opponentCardCount }: PublicPosition) =>
      sums(cardCount).length * sums(opponentCardCount).length;
    const merged = distinct || (open && sumBy(positions, pairsOfSums) > MOST_LISTED);
    const alike = groupBy(positions, ({ moves, seat, stage, opponentStanding }) =>
      merged ? `${seat} ${open ? opponentStanding : stage}` : moves,
    );
    for (const group of alike.values()) {
      const chosen = new Map<number, Situation>();
      for (const position of group) {
        const theirs = open ? sums(position.opponentCardCount) : [null];
        for (const sum of sums(position.cardCount)) {
          for (const opponentSum of theirs) {
            const key = sum * tree.width + (opponentSum ?? 0);
            const known = chosen.get(key);
            if (!known || (!known.onPath && this.isOnPath(position, sum, opponentSum)))
              chosen.set(key, this.situation(position, sum, opponentSum));
          }
        }
      }
      found.push(...chosen.values());
    }
    return found.sort((a, b) => a.moves.length - b.moves.length || a.sum - b.sum);
  }

  /** The first player's chance with both sums known, the mover's first. */
  firstWinsFaceUp(moves: readonly Move[], sum: number, opponentSum: number): number {
    const { seat, stage } = this.positionAfter(moves);
    return forSeat(seat, this.faceUp.chance({ seat, stage, sum, opponentSum }));
  }

  private positionAfter(moves: readonly Move[]): PublicPosition {
    const position = positionAfter(this.tree, moves);
    if (position) return position;
    throw new Refusal('BAD_INPUT', 'No hand is still open after these moves.', { reason: 'HAND_OVER' });
  }

  private situation(position: PublicPosition, sum: number, opponentSum: number | null): Situation {
    const { takeCard, stand, takeChance } = this.choice(position, sum, opponentSum ?? 0);
    const { moves, seat, stage, cardCount, opponentCardCount, opponentStanding } = position;
    // Spelled out, since a spread that adds fields was a sixth of grading's profile.
    return {
      moves,
      seat,
      stage,
      cardCount,
      opponentCardCount,
      opponentStanding,
      sum,
      opponentSum,
      takeCard: withoutNoise(takeCard),
      stand: withoutNoise(stand),
      takeChance,
      best: takeChance > 0.5 ? 'TAKE_CARD' : 'STAND',
      bust: this.busts[sum] ?? NaN,
      onPath: this.isOnPath(position, sum, opponentSum),
    };
  }

  private choice({ seat, stage }: PublicPosition, sum: number, opponentSum: number) {
    const hidden = this.equilibrium.hidden?.[seat];
    if (!hidden) {
      const { takeCard, stand } = this.faceUp.moves({ seat, stage, sum, opponentSum });
      return { takeCard, stand, takeChance: better(takeCard, stand) };
    }
    const at = (table: Float64Array) => table[stage * this.tree.width + sum] ?? NaN;
    return { takeCard: at(hidden.takeCard), stand: at(hidden.stand), takeChance: at(hidden.takeChance) };
  }

  private isOnPath({ seat, stage }: PublicPosition, sum: number, opponentSum: number | null): boolean {
    const index =
      opponentSum === null
        ? stage * this.tree.width + sum
        : this.faceUp.indexOf({ seat, stage, sum, opponentSum });
    return this.equilibrium.onPath[seat][index] === 1;
  }
}
