import type { Lines } from '../definition/lines.ts';
import { type ByPosition, overBothSeats, type Policy, type Tabulated } from './arena.ts';
import type { Deciding, Positions } from './positions.ts';

/** Where best play mixes, it is known to about this, so a smaller cost may be the solver's and not the line's. */
const NOTICEABLE = 5e-5;

/** Chances are means over both seats. */
export interface Assessment {
  readonly againstBestPlay: number;
  /** What an opponent who knew the strategy could win. */
  readonly bestReplyWins: number;
  /** `line` is from 1, and null for what happens when no line holds. Null if no line costs anything. */
  readonly costliest: { readonly line: number | null; readonly cost: number } | null;
}

/** A strategy in each of its forms. */
export interface Prepared {
  readonly lines: Lines;
  readonly deciding: Deciding;
  readonly policy: Policy;
  readonly player: Tabulated;
}

export function prepare(positions: Positions, lines: Lines): Prepared {
  const deciding = positions.deciding(lines);
  const policy = positions.policyOf(lines, deciding);
  return { lines, deciding, policy, player: positions.arena.tabulate(policy) };
}

/** Measures strategies against best play. */
export class Assessor {
  private readonly bestPlay: Tabulated;
  private readonly advantages: ByPosition;

  constructor(
    private readonly positions: Positions,
    solution: unknown,
  ) {
    const { arena } = positions;
    this.bestPlay = arena.tabulate(arena.bestPolicy(solution));
    this.advantages = new Float64Array(arena.size);
    arena.bestReply(this.bestPlay, this.advantages);
  }

  assess(strategy: Prepared): Assessment {
    const { arena } = this.positions;
    const costs = this.costsOf(strategy);
    const cost = Math.max(...costs);
    const index = costs.indexOf(cost);
    return {
      againstBestPlay: overBothSeats(arena.match(strategy.player, this.bestPlay)),
      bestReplyWins: arena.bestReply(strategy.player),
      costliest: cost > NOTICEABLE ? { line: index < strategy.lines.length ? index + 1 : null, cost } : null,
    };
  }

  /**
   * By line, and last for no line: what its worse moves give away against best play, each weighed by how often it
   * is made. By the performance difference lemma they add up to all that the strategy falls short by.
   */
  costsOf({ lines, deciding, policy }: Prepared): Float64Array {
    const { arena, possible } = this.positions;
    const visits = arena.visits(policy, this.bestPlay);
    const costs = new Float64Array(lines.length + 1);
    for (let place = 0; place < possible.length; place++) {
      const position = possible[place] ?? 0;
      const advantage = this.advantages[position] ?? 0;
      const regret = Math.max(advantage, 0) - (policy[position] ?? 0) * advantage;
      const index = deciding[place] ?? 0;
      costs[index] = (costs[index] ?? 0) + (visits[position] ?? 0) * regret;
    }
    return costs;
  }
}
