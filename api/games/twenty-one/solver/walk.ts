import { inTurn, type Policy, type Seat, type Tree } from './tree.ts';

/** What one seat's play does, whatever the opponent holds. All but `reach` are given that it came to the stage. */
export class Flow {
  /** By stage: the chance of taking every card before it, and surviving them. */
  readonly reach: Float64Array;
  /** By stage and sum: the chance of having to choose there, and of standing there. */
  readonly chooses: Float64Array;
  readonly stands: Float64Array;
  /** By stage: the chance of standing in it, of going bust in it, and of going on to the next. */
  readonly stood: Float64Array;
  readonly busts: Float64Array;
  readonly goesOn: Float64Array;
  private readonly sums: Float64Array;

  constructor(
    private readonly tree: Tree,
    readonly seat: Seat,
  ) {
    this.chooses = tree.table();
    this.stands = tree.table();
    this.reach = new Float64Array(tree.stages);
    this.stood = new Float64Array(tree.stages);
    this.busts = new Float64Array(tree.stages);
    this.goesOn = new Float64Array(tree.stages);
    this.sums = new Float64Array(tree.width);
  }

  /** Walks forward. `slips` holds the chance given to a move that the policy never makes. */
  follow(policy: Policy, slips: Float64Array): this {
    const { tree, seat, chooses, stands, sums } = this;
    const { cards, limit, width } = tree;
    let reach = 1;
    sums.fill(0)[0] = 1;
    for (let stage = 0; stage < tree.stages; stage++) {
      const [row, turn, highest] = [stage * width, inTurn(seat, stage), tree.highest(seat, stage)];
      chooses.set(sums, row);
      if (turn) sums.fill(0);
      // Alone, a card leads to a higher sum of the same stage.
      const next = turn ? sums : chooses;
      const nextRow = turn ? 0 : row;
      let stood = 0;
      let busts = 0;
      let survives = 0;
      for (let sum = tree.lowest(seat, stage); sum <= highest; sum++) {
        const here = chooses[row + sum] ?? 0;
        const chance = policy[row + sum] ?? 0;
        const slip = slips[row + sum] ?? 0;
        const takes = here * (chance || slip);
        stood += stands[row + sum] = here * (1 - chance || slip);
        if (takes === 0) continue;
        for (const card of cards) {
          const to = nextRow + sum + card.points;
          if (sum + card.points > limit) busts += takes * card.chance;
          else {
            next[to] = (next[to] ?? 0) + takes * card.chance;
            survives += takes * card.chance;
          }
        }
      }
      this.reach[stage] = reach;
      this.stood[stage] = stood;
      this.busts[stage] = busts;
      this.goesOn[stage] = turn ? survives : 1;
      if (!turn) continue;
      reach *= survives;
      if (survives > 0) for (let sum = 0; sum <= limit; sum++) sums[sum] = (sums[sum] ?? 0) / survives;
    }
    return this;
  }

  /** The chance that this play brings the opponent to choose in the stage. */
  leadsTo(stage: number): number {
    return (this.reach[stage] ?? 0) * (inTurn(this.seat, stage) ? (this.stood[stage] ?? 0) : 1);
  }
}

/** Told a position's index and the chance of winning with each move, gives the chance of taking a card. */
export type Chooser = (index: number, takeCard: number, stand: number, stage: number) => number;

/**
 * Works back from the end of the hand against the opponent's flow, which gives the beliefs by Bayes' rule.
 * Returns the seat's chance of winning, with a tie worth `tie` to it.
 */
export function workBack(tree: Tree, seat: Seat, opponent: Flow, tie: number, choose: Chooser): number {
  const { cards, limit, width } = tree;
  const later: number[] = Array.from<number>({ length: width }).fill(0);
  const here = [...later];
  const standing = [...later];
  for (let stage = tree.stages - 1; stage >= 0; stage--) {
    const [row, turn, lowest] = [stage * width, inTurn(seat, stage), tree.lowest(seat, stage)];
    const [busts, stood] = [opponent.busts[stage] ?? 0, opponent.stood[stage] ?? 0];
    const scale = turn || stood === 0 ? 1 : 1 / stood;
    let beaten = turn ? busts : 0;
    for (let sum = 0; sum <= limit; sum++) {
      const level = (opponent.stands[row + sum] ?? 0) * scale;
      standing[sum] = beaten + tie * level;
      beaten += level;
    }

    const afterCard = turn ? later : here;
    for (let sum = tree.highest(seat, stage); sum >= lowest; sum--) {
      let takeCard = 0;
      for (const card of cards) {
        if (sum + card.points > limit) break;
        takeCard += card.chance * (afterCard[sum + card.points] ?? 0);
      }
      const stand = standing[sum] ?? 0;
      const chance = choose(row + sum, takeCard, stand, stage);
      here[sum] = chance * takeCard + (1 - chance) * stand;
    }

    const goesOn = opponent.goesOn[stage] ?? 0;
    for (let sum = lowest; sum <= limit; sum++) {
      const chosen = here[sum] ?? 0;
      later[sum] = turn ? chosen : stood * chosen + busts + goesOn * (later[sum] ?? 0);
    }
  }
  return later[0] ?? NaN;
}
