import type { Arena, ByPosition, Policy } from '../../../play/matches/arena.ts';
import type { HouseRules } from '../house-rules.ts';
import { BestPlay } from '../solver/best-play.ts';
import type { Solution } from '../solver/solve.ts';
import { SEATS } from '../solver/tree.ts';
import { MAX_TIES } from '../state.ts';
import { Hand, type Player, type Wins } from './hand.ts';
import { Reply } from './reply.ts';
import type { Row } from './rows.ts';

/** Whole games. A written strategy cannot count ties, so it plays every hand of a game alike. */
export class TwentyOneArena implements Arena<Player, Solution> {
  readonly size: number;
  private readonly hand: Hand;
  /** How many sums of the opponent's a player can tell apart. */
  private readonly seen: number;

  constructor(private readonly houseRules: HouseRules) {
    this.hand = new Hand(houseRules);
    const { rows, tree } = this.hand;
    this.seen = houseRules.openHands ? tree.width : 1;
    this.size = rows.length * tree.width * this.seen;
  }

  factsAt(position: number): Record<string, number> {
    const { rows, tree } = this.hand;
    const own = Math.floor(position / this.seen);
    const row = rows[Math.floor(own / tree.width)];
    if (!row) throw new RangeError(`No position ${position}`);
    return {
      sum: own % tree.width,
      cards: row.cardCount,
      opponentCards: row.opponentCardCount,
      opponentStanding: Number(row.opponentStanding),
      seat: row.seat + 1,
      ...(this.houseRules.openHands && { opponentSum: position % this.seen }),
    };
  }

  tabulate(policy: Policy): Player {
    return this.hand.tabulate(policy);
  }

  match(one: Player, other: Player): [number, number] {
    return [this.firstWins(this.hand.play(one, other)), this.firstWins(this.hand.play(other, one))];
  }

  bestReply(opponent: Player, advantages?: ByPosition): number {
    const [first, second] = SEATS.map((seat) => new Reply(this.hand, seat, opponent, advantages).chance());
    return ((first ?? NaN) + (second ?? NaN)) / 2;
  }

  visits(policy: Policy, opponent: Player): ByPosition {
    const { hand } = this;
    const player = hand.tabulate(policy);
    const visits = new Float64Array(this.size);
    for (const seat of SEATS) {
      const hands = this.handsPlayed(seat === 0 ? hand.play(player, opponent) : hand.play(opponent, player));
      const flow = hand.flow(seat, (position) => policy[position] ?? 0, opponent);
      this.eachDeal((row, sum, theirs) => {
        if (row.seat !== seat) return;
        const position = hand.positionOf(row, sum, theirs);
        const chance = flow[row.start + sum * hand.tree.width + theirs] ?? 0;
        visits[position] = (visits[position] ?? 0) + (chance * hands) / 2;
      });
    }
    return visits;
  }

  bestPolicy({ RANDOM: equilibrium }: Solution): Policy {
    if (!equilibrium) throw new Error('The solution is not for cards from the generator');
    const bestPlay = new BestPlay(this.hand.tree.options, equilibrium);
    const { openHands } = this.houseRules;
    const policy = new Float64Array(this.size);
    this.eachDeal((row, sum, theirs) => {
      if (!openHands && theirs > row.opponentSums.min) return;
      const { takeChance } = bestPlay.odds(row.moves, sum, openHands ? theirs : null);
      policy[this.hand.positionOf(row, sum, theirs)] = takeChance;
    });
    return policy;
  }

  /** On average. The closed form of the series would lose its digits when nearly every hand is tied. */
  private handsPlayed({ first, second }: Wins): number {
    if (this.houseRules.ties !== 'REPLAY') return 1;
    const decided = Math.min(1, first + second);
    return decided === 0 ? MAX_TIES : -Math.expm1(MAX_TIES * Math.log1p(-decided)) / decided;
  }

  private firstWins(wins: Wins): number {
    const { ties } = this.houseRules;
    const { first, second } = wins;
    if (ties !== 'REPLAY') return asChance(ties === 'FIRST_WINS' ? 1 - second : first);
    // A game abandoned by ties is worth a half, so only the lead in each hand moves the chance from there.
    return asChance(0.5 + ((first - second) / 2) * this.handsPlayed(wins));
  }

  private eachDeal(see: (row: Row, sum: number, theirs: number) => void): void {
    for (const row of this.hand.rows)
      for (let sum = row.sums.min; sum <= row.sums.max; sum++)
        for (let theirs = row.opponentSums.min; theirs <= row.opponentSums.max; theirs++)
          see(row, sum, theirs);
  }
}

/** Rounding can leave a certainty a hair beyond it. */
const asChance = (value: number) => Math.min(1, Math.max(0, value));
