import type { Rules } from './rules.ts';
import type { Strategy } from './strategy.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Person } from '../../roster/people/person.ts';

/** What a game's folder hands to the registry. */
export interface GameDefinition {
  /** Stored with each game, and the name of its GraphQL type without "Game". */
  readonly kind: string;
  readonly rules: Rules;
  /** The rules' options for practice against bots. */
  readonly practiceOptions: unknown;
  /** The first call may have to solve the game. */
  readonly loadStrategy: () => Promise<Strategy>;
  /** Whether one of a past game's people may seat them all again. `owners` is by seat, null for a bot. */
  mayRematch(asker: Person, past: { starterId: string; owners: readonly (Person | null)[] }): boolean;
}

export class Registry<Definition extends GameDefinition = GameDefinition> {
  private readonly byKind: ReadonlyMap<string, Definition>;

  constructor(readonly all: readonly Definition[]) {
    this.byKind = new Map(all.map((definition) => [definition.kind, definition]));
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
