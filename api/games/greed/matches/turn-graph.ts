import { sumBy } from '../../../platform/structures/collections.ts';
import type { ByPosition, Policy } from '../../../play/matches/arena.ts';
import type { HouseRules } from '../house-rules.ts';
import { POINTS_STEP } from '../scoring.ts';
import { type Outcome, tabulateThrows } from '../solver/throws.ts';
import { type Endings, levelOfTotal, NOT_ENTERED } from '../solver/turn.ts';
import { DICE } from '../state.ts';

/** A moment of a turn: its points, in steps, and the dice left. With none left it is banked by itself. */
interface Node {
  readonly steps: number;
  readonly dice: number;
}

export interface BestTurn {
  readonly worth: number;
  /** The chance that it ends at the level at which it began. */
  readonly stays: number;
  /** Its moves remain the best while the worth of staying changes by no less than `lower`, and no more than `higher`. */
  readonly lower: number;
  readonly higher: number;
}

/** The first two nodes begin a turn: of a player who has yet to enter, and of one who has. */
const STARTS = 2;
const startAt = (level: number) => (level === NOT_ENTERED ? 0 : 1);
/** Where a player falls back to after a throw that has counted. */
const floorOf = (level: number) => Math.max(level, levelOfTotal(0));

/**
 * Every moment that a turn can come to, by rising points, and the throws between them. Without fresh dice there are
 * only about a hundred, which makes this several times quicker than a full table of points and dice.
 */
export class TurnGraph {
  readonly home: number;
  readonly nodes: readonly Node[];
  /** After `spread`: the chance of coming to each node. */
  private readonly reach: Float64Array;
  /** After `best`: what each node is worth, and the chance that the turn then ends at the level where it began. */
  private readonly worth: Float64Array;
  private readonly staying: Float64Array;
  private readonly steps: Int32Array;
  private readonly misses: Float64Array;
  /** A node's throws are those from its `firstThrow` to the next node's, by rising points. */
  private readonly firstThrow: Int32Array;
  private readonly targets: Int32Array;
  private readonly chances: Float64Array;
  /** The chance of a throw together with all the later ones of its node. */
  private readonly onward: Float64Array;
  /** By level: the first node whose points reach the goal. */
  private readonly winning: Int32Array;

  constructor({ goal, entry, freshDice }: HouseRules) {
    const table = tabulateThrows();
    const goalSteps = goal / POINTS_STEP;
    const keyOf = ({ steps, dice }: Node) => steps * (DICE + 1) + dice;
    const outcomesAt = ({ dice }: Node) => table[dice]?.scoring ?? [];
    const after = (node: Node, { points, diceLeft }: Outcome): Node => {
      const steps = node.steps + points / POINTS_STEP;
      if (steps >= goalSteps) return { steps: goalSteps, dice: 0 };
      return { steps, dice: diceLeft || (freshDice ? DICE : 0) };
    };
    const start = { steps: 0, dice: DICE };
    const found = new Map([[keyOf(start), start]]);
    for (const node of found.values())
      for (const next of outcomesAt(node).map((outcome) => after(node, outcome)))
        found.set(keyOf(next), next);

    const nodes = (this.nodes = [start, ...[...found.values()].sort((a, b) => keyOf(a) - keyOf(b))]);
    const places = new Map(nodes.map((node, place) => [keyOf(node), place]));
    const throws = nodes.map((node, place) =>
      outcomesAt(node)
        .filter(({ points }) => place !== startAt(NOT_ENTERED) || points >= entry)
        .map((outcome) => ({ target: places.get(keyOf(after(node, outcome))) ?? 0, chance: outcome.chance }))
        .sort((a, b) => a.target - b.target),
    );
    this.home = levelOfTotal(goal);
    this.reach = new Float64Array(nodes.length);
    this.worth = new Float64Array(nodes.length);
    this.staying = new Float64Array(nodes.length);
    this.steps = Int32Array.from(nodes, ({ steps }) => steps);
    this.misses = Float64Array.from(throws, (some) => some.reduce((left, { chance }) => left - chance, 1));
    let count = 0;
    this.firstThrow = Int32Array.from([0, ...throws.map(({ length }) => (count += length))]);
    this.targets = Int32Array.from(throws.flat(), ({ target }) => target);
    this.chances = Float64Array.from(throws.flat(), ({ chance }) => chance);
    this.onward = Float64Array.from(
      throws.flatMap((some) => some.map((_, at) => sumBy(some.slice(at), ({ chance }) => chance))),
    );
    this.winning = Int32Array.from({ length: this.home }, (_, level) =>
      nodes.findIndex(({ steps }) => floorOf(level) + steps >= this.home),
    );
  }

  /**
   * Plays a turn by the policy, whose chances for the nodes begin at `from`. The chance of ending it at each level,
   * from the player's own up to home, is added to `ends`, beginning at `to`.
   */
  spread(level: number, policy: Policy, from: number, ends: Float64Array, to: number): void {
    const { reach, steps, misses } = this;
    const floor = to + floorOf(level) - level;
    const winning = this.winning[level] ?? 0;
    reach.fill(0, 0, winning);
    ends[to] = (ends[to] ?? 0) + (misses[startAt(level)] ?? 0);
    let won = this.throwAt(startAt(level), 1, winning);
    let lost = 0;
    for (let node = STARTS; node < winning; node++) {
      const here = reach[node] ?? 0;
      if (here === 0) continue;
      const thrown = this.canThrow(node) ? here * (policy[from + node] ?? 0) : 0;
      const banked = floor + (steps[node] ?? 0);
      ends[banked] = (ends[banked] ?? 0) + here - thrown;
      if (thrown === 0) continue;
      lost += thrown * (misses[node] ?? 0);
      won += this.throwAt(node, thrown, winning);
    }
    ends[floor] = (ends[floor] ?? 0) + lost;
    ends[to + this.home - level] = won;
  }

  /** After `spread`: writes how often so many turns come to each choice, from `from` on. */
  countChoices(level: number, turns: number, visits: ByPosition, from: number): void {
    for (let node = STARTS, winning = this.winning[level] ?? 0; node < winning; node++)
      if (this.canThrow(node)) visits[from + node] = turns * (this.reach[node] ?? 0);
  }

  /** A turn played as well as possible. What throwing gains at each node is written from `from` on. */
  best(level: number, endings: Endings, advantages?: ByPosition, from = 0): BestTurn {
    const { worth, staying, steps } = this;
    const floor = floorOf(level);
    const winning = this.winning[level] ?? 0;
    let [lower, higher] = [-Infinity, Infinity];
    for (let node = winning - 1; node >= STARTS; node--) {
      const bank = endings[floor + (steps[node] ?? 0)] ?? NaN;
      if (this.canThrow(node)) {
        this.weighThrow(node, endings[floor] ?? NaN, Number(floor === level), winning);
        const advantage = (worth[node] ?? 0) - bank;
        if (advantages) advantages[from + node] = advantage;
        const evenAt = -advantage / (staying[node] ?? 0);
        if (advantage > 0) {
          if (evenAt > lower) lower = evenAt;
          continue;
        }
        if (evenAt < higher) higher = evenAt;
      }
      worth[node] = bank;
      staying[node] = 0;
    }
    const start = startAt(level);
    this.weighThrow(start, endings[level] ?? NaN, 1, winning);
    return { worth: worth[start] ?? NaN, stays: staying[start] ?? NaN, lower, higher };
  }

  private canThrow(node: number): boolean {
    return this.firstThrow[node] !== this.firstThrow[node + 1];
  }

  /** Passes `chance` on to the nodes that the throw leads to, and returns the part of it that reaches the goal. */
  private throwAt(node: number, chance: number, winning: number): number {
    const { reach, targets, chances } = this;
    for (let at = this.firstThrow[node] ?? 0, end = this.firstThrow[node + 1] ?? 0; at < end; at++) {
      const target = targets[at] ?? 0;
      if (target >= winning) return chance * (this.onward[at] ?? 0);
      reach[target] = (reach[target] ?? 0) + chance * (chances[at] ?? 0);
    }
    return 0;
  }

  /** Sets the node's `worth` and `staying` to those of throwing there. A miss has the two that are given. */
  private weighThrow(node: number, missWorth: number, missStays: number, winning: number): void {
    const { worth, staying, targets, chances } = this;
    let total = (this.misses[node] ?? 0) * missWorth;
    let stays = (this.misses[node] ?? 0) * missStays;
    for (let at = this.firstThrow[node] ?? 0, end = this.firstThrow[node + 1] ?? 0; at < end; at++) {
      const target = targets[at] ?? 0;
      if (target >= winning) {
        total += this.onward[at] ?? 0;
        break;
      }
      const chance = chances[at] ?? 0;
      total += chance * (worth[target] ?? 0);
      stays += chance * (staying[target] ?? 0);
    }
    worth[node] = total;
    staying[node] = stays;
  }
}
