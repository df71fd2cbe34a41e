import type { CardSource } from './chance.ts';
import type { Facts, Lens } from './facts.ts';
import {
  type AnyHouseRules,
  completeRules,
  type GivenRules,
  type HouseRulesDefinition,
} from './house-rules.ts';
import type { ProcessDefinition } from './process.ts';
import type { WrittenPlay } from './lines.ts';
import type { ShippedPlan } from './plans.ts';
import type { Options, Rules, Typed } from './rules.ts';
import type { Spectating } from './spectating.ts';
import type { Habit, SolverJob, Strategy } from './strategy.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Person } from '../../roster/people/person.ts';

/** Who meets whom in a round. */
export type Seating = 'AGAINST_TEACHER' | 'PAIRS' | 'TABLES';

/** A game and its complete house rules. */
export type GameSetup = { readonly kind: string; readonly houseRules: AnyHouseRules };

/** What a game's folder hands to the registry. */
export interface GameDefinition {
  /** Stored with each game, and the name of its GraphQL type without "Game". */
  readonly kind: string;
  /** Games are listed by it, lowest first, and those without one last. A lesson begins with the first. */
  readonly rank?: number;
  readonly rules: Rules;
  readonly houseRules: HouseRulesDefinition;
  readonly facts: Facts;
  readonly lens: Lens;
  /** The usual one first. */
  readonly seatings: readonly [Seating, ...Seating[]];
  /** The facts whose columns release 0.1.0 put in the middle of the export. All others are appended. */
  readonly releasedFacts?: readonly string[];
  /** Without it, a projector features the game that has gone on longest. */
  readonly spectating?: Spectating;
  /** The game as a business process, for its diagram and its event log. */
  readonly process?: ProcessDefinition;
  /** Tabs for the playground to open with. */
  readonly examples?: readonly { readonly query: string; readonly variables?: string }[];
  /** Lessons that every teacher finds ready. */
  readonly plans?: readonly ShippedPlan[];
  /** Solves the game, in a worker if that takes more than a moment. `play.solver` queues the calls and keeps the results. */
  loadStrategy(houseRules: AnyHouseRules, job: SolverJob): Promise<Strategy>;
  /** The cautious or the reckless bot's move, from the awaited seat's own view. */
  habitMove(view: unknown, habit: Habit): Typed;
  /** For a game at which strategies can be written, and meet in tournaments. */
  readonly written?: WrittenPlay;
  /** Whether one of a past game's people may seat them all again. `owners` is by seat, null for a bot. */
  mayRematch(asker: Person, past: { starterId: string; owners: readonly (Person | null)[] }): boolean;
}

/** Throws BAD_INPUT unless the game allows them. A game that takes no dealers ignores `cardSource`. */
export function optionsFor(
  { rules, houseRules }: GameDefinition,
  given: { houseRules?: GivenRules | null; cardSource?: CardSource | null },
): Options {
  const cardSource = (rules.dealers && given.cardSource) ?? 'RANDOM';
  return { houseRules: completeRules(houseRules, given.houseRules, cardSource), cardSource };
}

export class Registry<Definition extends GameDefinition = GameDefinition> {
  readonly all: readonly Definition[];
  private readonly byKind: ReadonlyMap<string, Definition>;

  constructor(all: readonly Definition[]) {
    this.all = all.toSorted((a, b) => (a.rank ?? Number.MAX_VALUE) - (b.rank ?? Number.MAX_VALUE));
    this.byKind = new Map(all.map((definition) => [definition.kind, definition]));
  }

  get first(): Definition {
    return this.get(this.all[0]?.kind ?? '');
  }

  get(kind: string): Definition {
    const definition = this.byKind.get(kind);
    if (!definition) throw new Error(`No game of the kind ${kind} is registered`);
    return definition;
  }

  /** For a kind that a client has named. */
  named(kind: string): Definition {
    if (this.byKind.has(kind)) return this.get(kind);
    const kinds = [...this.byKind.keys()].join(', ');
    throw new Refusal('BAD_INPUT', `kind must be one of ${kinds}.`, { reason: 'NO_SUCH_KIND' });
  }
}
