import type { ByPosition } from '../../../play/matches/arena.ts';
import { forSeat, type Seat } from '../solver/tree.ts';
import { MAX_TIES } from '../state.ts';
import type { Hand, Player } from './hand.ts';
import type { Row } from './rows.ts';

const SETTLED = 1e-14;

/** The best reply to a known opponent from one seat, by backward induction. */
export class Reply {
  /** By deal: the replier's chance. */
  private readonly values: Float64Array;
  /** By deal: in proportion to what the replier should believe. Null with open hands. */
  private readonly beliefs: Float64Array | null;
  /** By the opponent's sum: what each move is worth. */
  private readonly taking: Float64Array;
  private readonly standing: Float64Array;

  constructor(
    private readonly hand: Hand,
    private readonly seat: Seat,
    private readonly opponent: Player,
    private readonly advantages?: ByPosition,
  ) {
    this.values = hand.byDeal();
    // One's own play does not change what one should believe, so any that goes everywhere will do.
    this.beliefs = hand.houseRules.openHands ? null : hand.flow(seat, () => 0.5, opponent);
    this.taking = new Float64Array(hand.tree.width);
    this.standing = new Float64Array(hand.tree.width);
  }

  /** Works back from the last hand that a game can have, in which a tie is worth a half. */
  chance(): number {
    const { tree } = this.hand;
    const tieWorth = (newHand: number) => forSeat(this.seat, tree.tie(forSeat(this.seat, newHand)));
    let chance = 0.5;
    for (let hands = 0; hands < MAX_TIES; hands++) {
      const tie = tieWorth(chance);
      chance = this.inOneHand(tie);
      if (Math.abs(tieWorth(chance) - tie) < SETTLED) break;
    }
    return chance;
  }

  private inOneHand(tie: number): number {
    for (const row of this.hand.rows.toReversed()) {
      for (let sum = row.sums.min; sum <= row.sums.max; sum++) {
        if (row.seat === this.seat) this.choose(row, sum, tie);
        else if (row.afterStanding) this.follow(row, row.afterStanding, sum);
      }
    }
    return this.values[0] ?? NaN;
  }

  private choose(row: Row, sum: number, tie: number): void {
    const { hand, values, beliefs, taking, standing, opponent } = this;
    const { min, max } = row.opponentSums;
    const cells = sum * hand.tree.width;
    let [expected, belief] = [0, 0];
    for (let theirs = min; theirs <= max; theirs++) {
      const at = row.stage * hand.square + cells + theirs;
      const take = (taking[theirs] = hand.afterCard(values, row, sum, theirs));
      const stand = (standing[theirs] = row.opponentStanding
        ? Number(sum > theirs) + (sum === theirs ? tie : 0)
        : 1 - (opponent.overtakes[at] ?? 0) - (opponent.ties[at] ?? 0) * (1 - tie));
      const weight = beliefs?.[row.start + cells + theirs] ?? 0;
      expected += weight * (take - stand);
      belief += weight;
    }
    for (let theirs = min; theirs <= max; theirs++) {
      const take = taking[theirs] ?? 0;
      const stand = standing[theirs] ?? 0;
      const advantage = beliefs ? belief && expected / belief : take - stand;
      values[row.start + cells + theirs] = advantage > 0 ? take : stand;
      if (this.advantages) this.advantages[hand.positionOf(row, sum, theirs)] = advantage;
    }
  }

  /** The opponent's move in turn, with the sum `theirs`. */
  private follow(row: Row, afterStanding: Row, theirs: number): void {
    const { hand, values, opponent } = this;
    const { width, cards } = hand.tree;
    const survivals = Math.max(0, hand.highestAfter(theirs) - theirs - hand.houseRules.lowestCard + 1);
    const bust = 1 - survivals / cards.length;
    for (let own = row.opponentSums.min; own <= row.opponentSums.max; own++) {
      const cell = theirs * width + own;
      const take = opponent.takes[row.stage * hand.square + cell] ?? 0;
      values[row.start + cell] =
        take * (bust + hand.afterCard(values, row, theirs, own)) +
        (1 - take) * (values[afterStanding.start + own * width + theirs] ?? 0);
    }
  }
}
