import type { Range } from '../definition/house-rules.ts';
import { admits, type Lines } from '../definition/lines.ts';
import type { Arena, Policy, Tabulated } from './arena.ts';

const WORD = 32;

/** By place in `Positions.possible`, the index of the line that decides: the number of lines if none does. */
export type Deciding = Uint8Array;

/** Every position that some play can come to, with its facts laid out for matching many lines at once. */
export class Positions {
  /** It makes either move anywhere, so it leads an opponent everywhere that the opponent's own play allows. */
  readonly wanderer: Tabulated;
  readonly possible: Int32Array;
  /** Every value of every fact. */
  private readonly values: readonly { fact: string; value: number }[];
  /** For each possible position in turn, the place in `values` of each of its facts. */
  private readonly facts: Uint16Array;
  private readonly names: readonly string[];
  private readonly regulars = new Map<string, Tabulated>();

  constructor(
    readonly arena: Arena,
    ranges: ReadonlyMap<string, Range>,
  ) {
    const coinToss = new Float64Array(arena.size).fill(0.5);
    this.wanderer = arena.tabulate(coinToss);
    const visits = arena.visits(coinToss, this.wanderer);
    this.possible = new Int32Array(arena.size).map((_, at) => at).filter((at) => (visits[at] ?? 0) > 0);
    this.names = [...ranges.keys()];
    this.values = [...ranges].flatMap(([fact, { min, max, step }]) =>
      Array.from({ length: (max - min) / step + 1 }, (_, place) => ({ fact, value: min + place * step })),
    );
    const columns = [...ranges].map(([name, { min, step }]) => ({
      name,
      min,
      step,
      first: this.values.findIndex(({ fact }) => fact === name),
    }));
    this.facts = new Uint16Array(this.possible.length * columns.length);
    let next = 0;
    for (const position of this.possible) {
      const known = arena.factsAt(position);
      for (const { name, min, step, first } of columns)
        this.facts[next++] = first + ((known[name] ?? min) - min) / step;
    }
  }

  /** Reads one fact by a position's place in `possible`. */
  column(fact: string): (place: number) => number {
    const [count, column] = [this.names.length, this.names.indexOf(fact)];
    return (place) => this.values[this.facts[place * count + column] ?? 0]?.value ?? NaN;
  }

  deciding(lines: Lines): Deciding {
    const deciding = new Uint8Array(this.possible.length).fill(lines.length);
    for (let first = 0; first < lines.length; first += WORD) {
      const masks = this.masksOf(lines.slice(first, first + WORD));
      for (let place = 0; place < deciding.length; place++) {
        if (deciding[place] !== lines.length) continue;
        const holding = this.holdingAt(place, masks);
        if (holding !== 0) deciding[place] = first + WORD - 1 - Math.clz32(holding & -holding);
      }
    }
    return deciding;
  }

  /** By line: whether its conditions hold in any position at all. */
  holdAnywhere(lines: Lines): boolean[] {
    const found: boolean[] = [];
    for (let first = 0; first < lines.length; first += WORD) {
      const some = lines.slice(first, first + WORD);
      const masks = this.masksOf(some);
      let holding = 0;
      for (let place = 0; place < this.possible.length; place++) holding |= this.holdingAt(place, masks);
      found.push(...some.map((_, bit) => (holding & (1 << bit)) !== 0));
    }
    return found;
  }

  /** For the few strategies that are met again and again, such as the bots'. */
  regular(lines: Lines): Tabulated {
    const key = JSON.stringify(lines);
    const player = this.regulars.get(key) ?? this.arena.tabulate(this.policyOf(lines));
    this.regulars.set(key, player);
    return player;
  }

  policyOf(lines: Lines, deciding = this.deciding(lines)): Policy {
    const chances = Float64Array.from([...lines.map(({ chance }) => chance), 0]);
    const policy = new Float64Array(this.arena.size);
    for (let place = 0; place < deciding.length; place++)
      policy[this.possible[place] ?? 0] = chances[deciding[place] ?? 0] ?? 0;
    return policy;
  }

  /** For each of `values`, a bit for each of up to 32 lines that it does not rule out. */
  private masksOf(lines: Lines): Int32Array {
    return Int32Array.from(this.values, ({ fact, value }) =>
      lines.reduce((mask, { when }, bit) => {
        const allowed = when.every((condition) => condition.fact !== fact || admits(condition, value));
        return allowed ? mask | (1 << bit) : mask;
      }, 0),
    );
  }

  private holdingAt(place: number, masks: Int32Array): number {
    const count = this.names.length;
    let holding = -1;
    for (let at = place * count; at < (place + 1) * count; at++) holding &= masks[this.facts[at] ?? 0] ?? 0;
    return holding;
  }
}
