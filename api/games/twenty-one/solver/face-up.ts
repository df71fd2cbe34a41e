import {
  better,
  type BySeat,
  bySeat,
  forSeat,
  inTurn,
  other,
  type Policy,
  type Seat,
  type Tree,
} from './tree.ts';

/** A choice with both sums known. */
export interface Deal {
  readonly seat: Seat;
  readonly stage: number;
  readonly sum: number;
  readonly opponentSum: number;
}

export interface MoveValues {
  readonly takeCard: number;
  readonly stand: number;
}

/** The hand with everything face up: each seat's chance of winning wherever it is to choose. */
export class FaceUp {
  constructor(
    private readonly tree: Tree,
    /** The first player's, before the first card. */
    public firstWins = 0.5,
    readonly chances: BySeat<Float64Array> = bySeat(() => new Float64Array(tree.stages * tree.width ** 2)),
  ) {}

  indexOf({ stage, sum, opponentSum }: Deal): number {
    return (stage * this.tree.width + sum) * this.tree.width + opponentSum;
  }

  chance(deal: Deal): number {
    return this.chances[deal.seat][this.indexOf(deal)] ?? NaN;
  }

  moves(deal: Deal, tie = this.tree.tie(this.firstWins)): MoveValues {
    const { seat, stage, sum, opponentSum } = deal;
    const worth = (next: Deal) => (next.seat === seat ? this.chance(next) : 1 - this.chance(next));
    let takeCard = 0;
    for (const { points, chance } of this.tree.cards) {
      if (sum + points <= this.tree.limit) takeCard += chance * worth(afterCard(deal, points));
    }
    if (inTurn(seat, stage)) return { takeCard, stand: worth(afterStanding(deal)) };
    return { takeCard, stand: sum === opponentSum ? forSeat(seat, tie) : Number(sum > opponentSum) };
  }

  /** Backward induction. With no policies the hands are open, and each seat makes the better move. */
  fill(policies?: BySeat<Policy>): this {
    const { tree } = this;
    this.firstWins = tree.withReplays(this.firstWins, (tie) => {
      for (let stage = tree.stages - 1; stage >= 0; stage--) {
        const alone = inTurn(0, stage) ? 1 : 0;
        for (const seat of [alone, other(alone)] as const) this.fillStage(seat, stage, tie, policies?.[seat]);
      }
      return this.chance(OPENING);
    });
    return this;
  }

  /** By seat and `indexOf`: 1 where two best players with open hands can come. */
  path(): BySeat<Uint8Array> {
    const reached = bySeat((seat) => new Uint8Array(this.chances[seat].length));
    const visit = (deal: Deal): void => {
      if (reached[deal.seat][this.indexOf(deal)]) return;
      reached[deal.seat][this.indexOf(deal)] = 1;
      const { takeCard, stand } = this.moves(deal);
      if (!better(takeCard, stand))
        return inTurn(deal.seat, deal.stage) ? visit(afterStanding(deal)) : undefined;
      for (const { points } of this.tree.cards)
        if (deal.sum + points <= this.tree.limit) visit(afterCard(deal, points));
    };
    visit(OPENING);
    return reached;
  }

  private fillStage(seat: Seat, stage: number, tie: number, policy?: Policy): void {
    const { tree } = this;
    const [least, most] = [tree.lowest(other(seat), stage), tree.highest(other(seat), stage)];
    for (let sum = tree.highest(seat, stage); sum >= tree.lowest(seat, stage); sum--) {
      for (let opponentSum = least; opponentSum <= most; opponentSum++) {
        const deal = { seat, stage, sum, opponentSum };
        const { takeCard, stand } = this.moves(deal, tie);
        const chance = policy?.[stage * tree.width + sum] ?? better(takeCard, stand);
        this.chances[seat][this.indexOf(deal)] = chance * takeCard + (1 - chance) * stand;
      }
    }
  }
}

const OPENING: Deal = { seat: 0, stage: 0, sum: 0, opponentSum: 0 };

const afterCard = ({ seat, stage, sum, opponentSum }: Deal, points: number): Deal =>
  inTurn(seat, stage)
    ? { seat: other(seat), stage: stage + 1, sum: opponentSum, opponentSum: sum + points }
    : { seat, stage, sum: sum + points, opponentSum };

const afterStanding = ({ seat, stage, sum, opponentSum }: Deal): Deal => ({
  seat: other(seat),
  stage,
  sum: opponentSum,
  opponentSum: sum,
});
