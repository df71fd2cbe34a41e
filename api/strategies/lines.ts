import { Refusal, type RefusalDetails } from '../platform/refusal.ts';
import type { GameSetup, Registry } from '../play/definition/definition.ts';
import {
  type Condition,
  factRanges,
  type Lines,
  MAX_LINES,
  type WrittenPlay,
} from '../play/definition/lines.ts';

/** Enough to bound every fact from both sides, each in a condition of its own. */
export const MAX_CONDITIONS = 20;

export interface GivenCondition {
  readonly fact: string;
  readonly min?: number | null;
  readonly max?: number | null;
}

export interface GivenLine {
  readonly when: readonly GivenCondition[];
  readonly chance: number;
}

type Refuse = (cause: string, details: RefusalDetails) => Refusal;

/** Throws BAD_INPUT unless strategies can be written for the game under these rules. */
export function writtenOf(registry: Registry, { kind, houseRules }: GameSetup): WrittenPlay {
  const { written } = registry.get(kind);
  if (!written)
    throw new Refusal('BAD_INPUT', `Strategies cannot be written for ${kind}.`, { reason: 'NO_STRATEGIES' });
  written.check?.(houseRules);
  return written;
}

export const maxEntriesOf = (registry: Registry, setup: GameSetup): number =>
  writtenOf(registry, setup).maxEntries(setup.houseRules);

function conditionReader(registry: Registry, setup: GameSetup) {
  writtenOf(registry, setup);
  const { facts } = registry.get(setup.kind);
  const ranges = factRanges(facts, setup.houseRules);

  function read({ fact: given, min, max }: GivenCondition, refuse: Refuse): Condition {
    const fact = given.slice(0, 40);
    if (!ranges.has(given)) {
      throw Object.hasOwn(facts, given) && facts[given]?.range
        ? refuse(`${fact} is hidden under these rules`, { reason: 'FACT_HIDDEN', fact })
        : refuse(`"${fact}" is not one of the facts ${[...ranges.keys()].join(', ')}`, {
            reason: 'NO_SUCH_FACT',
            fact,
          });
    }
    if (min != null && max != null && min > max) {
      const cause = `${fact} has a min of ${min}, above its max of ${max}`;
      throw refuse(cause, { reason: 'BOUNDS_CROSSED', fact, min, max });
    }
    return { fact, ...(min != null && { min }), ...(max != null && { max }) };
  }

  return (given: readonly GivenCondition[], refuse: Refuse): Condition[] => {
    if (given.length <= MAX_CONDITIONS) return given.map((condition) => read(condition, refuse));
    const cause = `there may be at most ${MAX_CONDITIONS} conditions`;
    throw refuse(cause, { reason: 'TOO_MANY_CONDITIONS', max: MAX_CONDITIONS });
  };
}

/** Conditions that belong to no line. `field` is the argument that gave them. */
export const readConditions = (
  registry: Registry,
  setup: GameSetup,
  given: readonly GivenCondition[],
  field: string,
): Condition[] =>
  conditionReader(registry, setup)(
    given,
    (cause, details) => new Refusal('BAD_INPUT', `In ${field}, ${cause}.`, { ...details, field }),
  );

/** Throws BAD_INPUT with the first bad line, from 1, and the cause. `field` tells several strategies apart. */
export function readLines(
  registry: Registry,
  setup: GameSetup,
  given: readonly GivenLine[],
  field?: string,
): Lines {
  const readWhen = conditionReader(registry, setup);
  return given.map(({ when, chance }, index) => {
    const line = index + 1;
    const place = field ? `Line ${line} of ${field}` : `Line ${line}`;
    const refuse: Refuse = (cause, details) =>
      new Refusal('BAD_INPUT', `${place}: ${cause}.`, { ...details, line, ...(field && { field }) });
    if (line > MAX_LINES)
      throw refuse(`a strategy has at most ${MAX_LINES} lines`, { reason: 'TOO_MANY_LINES', max: MAX_LINES });
    if (!(chance >= 0 && chance <= 1))
      throw refuse(`chance must be from 0 to 1, not ${chance}`, { reason: 'CHANCE_OUT_OF_RANGE' });
    return { when: readWhen(when, refuse), chance };
  });
}
