import { type BySeat, bySeat, forSeat, other, type Policy, type Seat, type Tree } from './tree.ts';
import { type Chooser, Flow, workBack } from './walk.ts';

/**
 * How likely a move that best play never makes is taken to be, whatever the player holds. It vanishes beside any
 * explanation by best play; where there is none, the move tells nothing and only the cards' chances count.
 */
export const SLIP = 1e-30;

/** Both seats' policies, with what each believes of the other's slips. */
export class Profile {
  readonly slips: BySeat<Float64Array>;
  /** As last worked out. A replayed tie is worth as much. */
  firstWins = 0.5;
  private readonly flows: BySeat<Flow>;

  constructor(
    readonly tree: Tree,
    readonly policies: BySeat<Policy> = bySeat(() => tree.table(0.5)),
  ) {
    this.slips = bySeat(() => tree.table(SLIP));
    this.flows = bySeat((seat) => new Flow(tree, seat));
  }

  /** The same policies, each chance changed. */
  map(change: (chance: number) => number): Profile {
    const policies = bySeat((seat) => this.policies[seat].map(change));
    return Object.assign(new Profile(this.tree, policies), { firstWins: this.firstWins });
  }

  /** Good until the next call for the seat. */
  flow(seat: Seat): Flow {
    return this.flows[seat].follow(this.policies[seat], this.slips[seat]);
  }

  /** The seat's chance of winning if it chooses so against the other's policy. */
  reply(seat: Seat, choose: Chooser, opponent = this.flow(other(seat))): number {
    return workBack(this.tree, seat, opponent, forSeat(seat, this.tree.tie(this.firstWins)), choose);
  }

  /** Shows what each move is worth in each of the seat's positions. */
  visit(seat: Seat, see: (index: number, takeCard: number, stand: number) => void): number {
    return this.reply(seat, (index, takeCard, stand) => {
      see(index, takeCard, stand);
      return this.policies[seat][index] ?? 0;
    });
  }

  /** Brings `firstWins` up to date. */
  revalue(): void {
    const second = this.flow(1);
    this.firstWins = this.tree.withReplays(this.firstWins, (tie) =>
      workBack(this.tree, 0, second, tie, (index) => this.policies[0][index] ?? 0),
    );
  }

  /** What the two best replies gain in one hand, added up. It is 0 at an equilibrium. */
  exploitability(): number {
    const best: Chooser = (_, takeCard, stand) => Number(takeCard > stand);
    return this.reply(0, best) + this.reply(1, best) - 1;
  }

  /** By seat, stage and sum: the chance that a hand played by these policies, with no slip, comes to the position. */
  likelihoods(): BySeat<Float64Array> {
    const { tree } = this;
    const none = tree.table();
    const flows = bySeat((seat) => this.flows[seat].follow(this.policies[seat], none));
    return bySeat((seat) =>
      flows[seat].chooses.map((chance, index) => {
        const stage = Math.floor(index / tree.width);
        return chance * (flows[seat].reach[stage] ?? 0) * flows[other(seat)].leadsTo(stage);
      }),
    );
  }
}
