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
  readonly reach: Float64Array;
  private readonly worth: Float64Array;
  private readonly steps: Int32Array;
  private readonly misses: Float64Array;
  /** A node's throws are those from its `firstThrow` to the next node's. */
  private readonly firstThrow: Int32Array;
  private readonly targets: Int32Array;
  private readonly chances: Float64Array;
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
        .map((outcome) => ({ target: places.get(keyOf(after(node, outcome))) ?? 0, chance: outcome.chance })),
    );
    this.home = levelOfTotal(goal);
    this.reach = new Float64Array(nodes.length);
    this.worth = new Float64Array(nodes.length);
    this.steps = Int32Array.from(nodes, ({ steps }) => steps);
    this.misses = Float64Array.from(throws, (some) => some.reduce((left, { chance }) => left - chance, 1));
    let count = 0;
    this.firstThrow = Int32Array.from([0, ...throws.map(({ length }) => (count += length))]);
    this.targets = Int32Array.from(throws.flat(), ({ target }) => target);
    this.chances = Float64Array.from(throws.flat(), ({ chance }) => chance);
    this.winning = Int32Array.from({ length: this.home }, (_, level) =>
      nodes.findIndex(({ steps }) => floorOf(level) + steps >= this.home),
    );
  }

  /** Whether a player at the level has a choice at the node. */
  chooses(level: number, node: number): boolean {
    return node >= STARTS && node < (this.winning[level] ?? 0) && this.canThrow(node);
  }

  /**
   * Plays a turn by the policy, whose chances for the nodes begin at `from`. The chance of ending it at each level,
   * from the player's own up to home, is added to `ends`, beginning at `to`.
   */
  spread(level: number, policy: Policy, from: number, ends: Float64Array, to: number): void {
    const { reach, steps } = this;
    const floor = to + floorOf(level) - level;
    const winning = this.winning[level] ?? 0;
    reach.fill(0);
    ends[to] = (ends[to] ?? 0) + this.throwAt(startAt(level), 1);
    let lost = 0;
    for (let node = STARTS; node < winning; node++) {
      const here = reach[node] ?? 0;
      if (here === 0) continue;
      const thrown = this.canThrow(node) ? here * (policy[from + node] ?? 0) : 0;
      const banked = floor + (steps[node] ?? 0);
      ends[banked] = (ends[banked] ?? 0) + here - thrown;
      if (thrown > 0) lost += this.throwAt(node, thrown);
    }
    let won = 0;
    for (let node = winning; node < reach.length; node++) won += reach[node] ?? 0;
    ends[floor] = (ends[floor] ?? 0) + lost;
    ends[to + this.home - level] = won;
  }

  /** What a turn played as well as possible is worth. What throwing gains at each node is written from `from` on. */
  best(level: number, endings: Endings, advantages?: ByPosition, from = 0): number {
    const { worth, steps } = this;
    const floor = floorOf(level);
    const winning = this.winning[level] ?? 0;
    const lost = endings[floor] ?? NaN;
    worth.fill(1, winning);
    for (let node = winning - 1; node >= STARTS; node--) {
      const bank = endings[floor + (steps[node] ?? 0)] ?? NaN;
      const thrown = this.canThrow(node) ? this.average(node, lost) : bank;
      worth[node] = thrown > bank ? thrown : bank;
      if (advantages) advantages[from + node] = thrown - bank;
    }
    return this.average(startAt(level), endings[level] ?? NaN);
  }

  private canThrow(node: number): boolean {
    return this.firstThrow[node] !== this.firstThrow[node + 1];
  }

  /** Passes `chance` on to the nodes that the throw leads to, and returns the part of it that misses. */
  private throwAt(node: number, chance: number): number {
    const { reach, targets, chances } = this;
    for (let at = this.firstThrow[node] ?? 0, end = this.firstThrow[node + 1] ?? 0; at < end; at++) {
      const target = targets[at] ?? 0;
      reach[target] = (reach[target] ?? 0) + chance * (chances[at] ?? 0);
    }
    return chance * (this.misses[node] ?? 0);
  }

  private average(node: number, lost: number): number {
    const { worth, targets, chances } = this;
    let total = (this.misses[node] ?? 0) * lost;
    for (let at = this.firstThrow[node] ?? 0, end = this.firstThrow[node + 1] ?? 0; at < end; at++)
      total += (chances[at] ?? 0) * (worth[targets[at] ?? 0] ?? 0);
    return total;
  }
}
