import type { Policy, Tabulated } from '../../../play/matches/arena.ts';
import type { HouseRules } from '../house-rules.ts';
import { Tree } from '../solver/tree.ts';
import { type Row, rowsOf } from './rows.ts';

/** Each table has a square for each stage, by the sum of whoever is in turn there and then by the other's. */
export interface Player extends Tabulated {
  /** In turn: its chance of taking a card. */
  readonly takes: Float64Array;
  /** Once the opponent has stood there: its chance of going on to win, and to tie. */
  readonly overtakes: Float64Array;
  readonly ties: Float64Array;
}

/** What one hand comes to. Any other is a tie. */
export interface Wins {
  readonly first: number;
  readonly second: number;
}

/** One hand between two policies, with cards from the generator. */
export class Hand {
  readonly tree: Tree;
  readonly rows: readonly Row[];
  /** The rows in which nobody has stood, by stage. */
  readonly inTurn: readonly Row[];
  readonly square: number;
  /** Every card is as likely. */
  readonly cardChance: number;
  private readonly buffers: readonly [Float64Array, Float64Array];
  private readonly alone: { readonly wins: Float64Array; readonly ties: Float64Array };

  constructor(readonly houseRules: HouseRules) {
    this.tree = new Tree({ houseRules, cardSource: 'RANDOM' });
    this.rows = rowsOf(this.tree);
    this.inTurn = this.rows.filter(({ opponentStanding }) => !opponentStanding);
    this.square = this.tree.width ** 2;
    this.cardChance = 1 / this.tree.cards.length;
    this.buffers = [new Float64Array(this.square), new Float64Array(this.square)];
    this.alone = { wins: this.byDeal(), ties: this.byDeal() };
  }

  byDeal(): Float64Array {
    return new Float64Array(this.rows.length * this.square);
  }

  /** What the mover knows of a deal: with hidden hands, not the opponent's sum. */
  positionOf({ index }: Row, sum: number, theirs: number): number {
    const { width } = this.tree;
    return this.houseRules.openHands ? (index * width + sum) * width + theirs : index * width + sum;
  }

  /** The highest sum that a card can bring without going over the limit. */
  highestAfter(sum: number): number {
    return Math.min(this.tree.limit, sum + this.houseRules.highestCard);
  }

  /** The mean of `values` over the deals that a card leads to. Going over the limit counts 0. */
  afterCard(values: Float64Array, row: Row, sum: number, theirs: number): number {
    if (!row.afterCard) return 0;
    const { width } = this.tree;
    // In turn, the card passes the move, so the two sums change places.
    const stride = row.opponentStanding ? width : 1;
    const start = row.afterCard.start + (row.opponentStanding ? theirs : theirs * width);
    let total = 0;
    for (let next = sum + this.houseRules.lowestCard, last = this.highestAfter(sum); next <= last; next++)
      total += values[start + next * stride] ?? 0;
    return total * this.cardChance;
  }

  tabulate(policy: Policy): Player {
    const { width } = this.tree;
    const table = () => new Float64Array(this.inTurn.length * this.square);
    const [takes, overtakes, ties] = [table(), table(), table()];
    const { alone } = this;
    for (const row of this.rows.toReversed()) {
      for (let sum = row.sums.min; sum <= row.sums.max; sum++) {
        for (let theirs = row.opponentSums.min; theirs <= row.opponentSums.max; theirs++) {
          const take = policy[this.positionOf(row, sum, theirs)] ?? 0;
          const cell = sum * width + theirs;
          if (row.afterStanding) {
            const [at, stood] = [
              row.stage * this.square + cell,
              row.afterStanding.start + theirs * width + sum,
            ];
            takes[at] = take;
            overtakes[at] = alone.wins[stood] ?? 0;
            ties[at] = alone.ties[stood] ?? 0;
            continue;
          }
          alone.wins[row.start + cell] =
            (take && take * this.afterCard(alone.wins, row, sum, theirs)) + (sum > theirs ? 1 - take : 0);
          alone.ties[row.start + cell] =
            (take && take * this.afterCard(alone.ties, row, sum, theirs)) + (sum === theirs ? 1 - take : 0);
        }
      }
    }
    return { takes, overtakes, ties, bytes: 3 * takes.byteLength };
  }

  /** One walk through the stages, carrying the chance of each deal. A tournament spends its time here. */
  play(first: Player, second: Player): Wins {
    const { width } = this.tree;
    const { cardChance, square } = this;
    const { lowestCard } = this.houseRules;
    let [deals, nextDeals] = this.buffers;
    let firstWins = 0;
    let secondWins = 0;
    deals[0] = 1;
    for (const { seat, stage, sums, opponentSums } of this.inTurn) {
      const { takes } = seat === 0 ? first : second;
      const { overtakes, ties } = seat === 0 ? second : first;
      let wins = 0;
      let losses = 0;
      let goesOn = false;
      for (let sum = sums.min; sum <= sums.max; sum++) {
        const last = this.highestAfter(sum);
        const bust = 1 - Math.max(0, last - sum - lowestCard + 1) / this.tree.cards.length;
        for (let theirs = opponentSums.min; theirs <= opponentSums.max; theirs++) {
          const cell = sum * width + theirs;
          const here = deals[cell] ?? 0;
          if (here === 0) continue;
          // Each buffer is left empty for its next use.
          deals[cell] = 0;
          const at = stage * square + cell;
          const taking = here * (takes[at] ?? 0);
          const overtaken = overtakes[at] ?? 0;
          wins += (here - taking) * (1 - overtaken - (ties[at] ?? 0));
          losses += (here - taking) * overtaken + taking * bust;
          if (taking === 0) continue;
          goesOn = true;
          for (let next = theirs * width + sum + lowestCard; next <= theirs * width + last; next++)
            nextDeals[next] = (nextDeals[next] ?? 0) + taking * cardChance;
        }
      }
      firstWins += seat === 0 ? wins : losses;
      secondWins += seat === 0 ? losses : wins;
      if (!goesOn) break;
      const emptied = deals;
      deals = nextDeals;
      nextDeals = emptied;
    }
    return { first: Math.max(0, firstWins), second: Math.max(0, secondWins) };
  }

  /** By deal: the chance that a hand comes to it, up to where the opponent goes on alone. */
  flow(seat: number, takeAt: (position: number) => number, opponent: Player): Float64Array {
    const { width } = this.tree;
    const flow = this.byDeal().fill(1, 0, 1);
    const add = (deal: number, chance: number) => (flow[deal] = (flow[deal] ?? 0) + chance);
    for (const row of this.rows) {
      if (row.seat !== seat && row.opponentStanding) continue;
      for (let sum = row.sums.min; sum <= row.sums.max; sum++) {
        for (let theirs = row.opponentSums.min; theirs <= row.opponentSums.max; theirs++) {
          const cell = sum * width + theirs;
          const here = flow[row.start + cell] ?? 0;
          if (here === 0) continue;
          const take =
            row.seat === seat
              ? takeAt(this.positionOf(row, sum, theirs))
              : (opponent.takes[row.stage * this.square + cell] ?? 0);
          if (row.afterStanding) add(row.afterStanding.start + theirs * width + sum, here * (1 - take));
          if (!row.afterCard || take === 0) continue;
          for (let next = sum + this.houseRules.lowestCard; next <= this.highestAfter(sum); next++) {
            const to = row.opponentStanding ? next * width + theirs : theirs * width + next;
            add(row.afterCard.start + to, here * take * this.cardChance);
          }
        }
      }
    }
    return flow;
  }
}
