import { INDIFFERENCE } from '../../../play/definition/strategy.ts';
import { type Arena, type ByPosition, overBothSeats, type Policy } from '../../../play/matches/arena.ts';
import type { HouseRules } from '../house-rules.ts';
import { POINTS_STEP } from '../scoring.ts';
import type { Solution } from '../solver/solve.ts';
import { type Endings, NOT_ENTERED } from '../solver/turn.ts';
import { TurnGraph } from './turn-graph.ts';

export interface Player {
  /** For each pair of levels, its own first: the chance of ending a turn at each level from its own up to home. */
  readonly turns: Float64Array;
  readonly bytes: number;
}

const NONE = new Float64Array(0);
/** Two moves that are worth the same must not take turns at being the best for ever. */
const ROUNDING = 1e-13;

/** What the turns that end above the player's level add to its chance. A tournament spends its time here. */
function worthOfRising(turns: Float64Array, turn: number, level: number, endings: Endings): number {
  const shift = turn - level;
  const home = endings.length - 1;
  // Two sums, so that each addition need not wait for the one before.
  let odd = 0;
  let even = 0;
  let end = level + 1;
  for (; end < home; end += 2) {
    odd += (turns[shift + end] ?? 0) * (endings[end] ?? 0);
    even += (turns[shift + end + 1] ?? 0) * (endings[end + 1] ?? 0);
  }
  return odd + even + (end === home ? (turns[shift + home] ?? 0) : 0);
}

const totalAt = (level: number) => Math.max(0, level - 1) * POINTS_STEP;

/**
 * A total never falls, so a pair of levels depends only on those above it, and on itself when both players lose a
 * turn. No strategy can stay at a level for certain, since six 1s win from anywhere: every game ends.
 */
export class GreedArena implements Arena<Player, Solution> {
  readonly size: number;
  private readonly graph: TurnGraph;
  private readonly home: number;
  /** By level: where its part of a player's `turns` begins. */
  private readonly starts: Int32Array;
  /** For each side of a match, by the opponent's level: its chance after ending a turn at each level. */
  private readonly endings: readonly [Endings[], Endings[]];

  constructor(houseRules: HouseRules) {
    this.graph = new TurnGraph(houseRules);
    const home = (this.home = this.graph.home);
    this.size = home * home * this.graph.nodes.length;
    this.starts = new Int32Array(home);
    for (let level = home - 1; level > NOT_ENTERED; level--) this.starts[level - 1] = this.turnAt(level, -1);
    const table = () => Array.from({ length: home }, () => new Float64Array(home + 1).fill(1));
    this.endings = [table(), table()];
  }

  factsAt(position: number): Record<string, number> {
    const { nodes } = this.graph;
    const levels = Math.floor(position / nodes.length);
    const node = nodes[position % nodes.length];
    return {
      total: totalAt(Math.floor(levels / this.home)),
      opponentTotal: totalAt(levels % this.home),
      turnPoints: (node?.steps ?? 0) * POINTS_STEP,
      diceLeft: node?.dice ?? 0,
    };
  }

  tabulate(policy: Policy): Player {
    const turns = new Float64Array(this.turnAt(NOT_ENTERED, -1));
    for (let own = 0; own < this.home; own++)
      for (let theirs = 0; theirs < this.home; theirs++)
        this.graph.spread(own, policy, this.positionAt(own, theirs), turns, this.turnAt(own, theirs));
    return { turns, bytes: turns.byteLength };
  }

  match(one: Player, other: Player): [number, number] {
    const [ones, others] = this.endings;
    for (let a = this.home - 1; a >= NOT_ENTERED; a--) {
      const againstA = others[a] ?? NONE;
      for (let b = this.home - 1; b >= NOT_ENTERED; b--) {
        const againstB = ones[b] ?? NONE;
        const aTurn = this.turnAt(a, b);
        const bTurn = this.turnAt(b, a);
        const aStays = one.turns[aTurn] ?? 0;
        const bStays = other.turns[bTurn] ?? 0;
        const aRises = worthOfRising(one.turns, aTurn, a, againstB);
        const bRises = worthOfRising(other.turns, bTurn, b, againstA);
        const aWins = (aRises + aStays * (1 - bRises - bStays)) / (1 - aStays * bStays);
        againstA[b] = 1 - aWins;
        againstB[a] = 1 - bRises - bStays * (1 - aWins);
      }
    }
    return this.openings();
  }

  bestReply(opponent: Player, advantages?: ByPosition): number {
    const [replies, opponents] = this.endings;
    for (let a = this.home - 1; a >= NOT_ENTERED; a--) {
      const againstA = opponents[a] ?? NONE;
      for (let b = this.home - 1; b >= NOT_ENTERED; b--) {
        const againstB = replies[b] ?? NONE;
        const stays = opponent.turns[this.turnAt(b, a)] ?? 0;
        const rises = worthOfRising(opponent.turns, this.turnAt(b, a), b, againstA);
        const above = replies[b + 1];
        let guess = (againstB[a + 1] ?? 1) + (above?.[a] ?? 0) - (above?.[a + 1] ?? 0);
        // A lost turn leads back here. For given moves that is a linear equation, solved until they stay the best.
        for (let settled = false; !settled;) {
          againstB[a] = guess;
          const turn = this.graph.best(a, againstB);
          const step = (1 - rises - stays * (1 - turn.worth) - guess) / (1 - stays * turn.stays);
          againstB[a] = guess += step;
          againstA[b] = 1 - turn.worth - turn.stays * step;
          settled = !(step < turn.lower - ROUNDING || step > turn.higher + ROUNDING);
        }
        if (advantages) this.graph.best(a, againstB, advantages, this.positionAt(a, b));
      }
    }
    return overBothSeats(this.openings());
  }

  visits(policy: Policy, opponent: Player): ByPosition {
    const { graph, home } = this;
    const visits = new Float64Array(this.size);
    const ends = new Float64Array(home + 1);
    // By the pair of levels: how often each player's turn begins there, on arriving from a lower pair.
    const arrivals = () => new Float64Array(home * home).fill(0.5, 0, 1);
    const [own, theirs] = [arrivals(), arrivals()];
    for (let a = 0; a < home; a++) {
      for (let b = 0; b < home; b++) {
        const [pair, position, turn] = [a * home + b, this.positionAt(a, b), this.turnAt(b, a)];
        graph.spread(a, policy, position, ends.fill(0), 0);
        const [aStays, bStays] = [ends[0] ?? 0, opponent.turns[turn] ?? 0];
        const ownTurns = ((own[pair] ?? 0) + bStays * (theirs[pair] ?? 0)) / (1 - aStays * bStays);
        const theirTurns = (theirs[pair] ?? 0) + aStays * ownTurns;
        graph.countChoices(a, ownTurns, visits, position);
        for (let rise = 1; a + rise < home; rise++)
          theirs[pair + rise * home] = (theirs[pair + rise * home] ?? 0) + ownTurns * (ends[rise] ?? 0);
        for (let rise = 1; b + rise < home; rise++)
          own[pair + rise] = (own[pair + rise] ?? 0) + theirTurns * (opponent.turns[turn + rise] ?? 0);
      }
    }
    return visits;
  }

  bestPolicy({ duel }: Solution): Policy {
    const advantages = new Float64Array(this.size);
    for (const [theirs, endings] of duel.entries())
      for (let own = 0; own < this.home; own++)
        this.graph.best(own, endings, advantages, this.positionAt(own, theirs));
    return advantages.map((advantage) => Number(advantage > INDIFFERENCE));
  }

  /** Each side's chance when it throws first. */
  private openings(): [number, number] {
    const [ones, others] = this.endings;
    return [1 - (others[NOT_ENTERED]?.[NOT_ENTERED] ?? NaN), 1 - (ones[NOT_ENTERED]?.[NOT_ENTERED] ?? NaN)];
  }

  /** The highest levels come first, so that a match reads its first player's table straight through. */
  private turnAt(own: number, theirs: number): number {
    return (this.starts[own] ?? 0) + (this.home - 1 - theirs) * (this.home - own + 1);
  }

  private positionAt(own: number, theirs: number): number {
    return (own * this.home + theirs) * this.graph.nodes.length;
  }
}
