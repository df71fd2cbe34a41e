import { type Fact, type Language, valuesOf } from '../documents.ts';
import { type Condition, type Line, linesFrom } from '../lines.ts';

export const COMPARISONS = ['atMost', 'atLeast', 'exactly', 'between'] as const;
export type Comparison = (typeof COMPARISONS)[number];

export function comparisonOf({ min, max }: Condition): Comparison {
  if (min === undefined) return 'atMost';
  if (max === undefined) return 'atLeast';
  return min === max ? 'exactly' : 'between';
}

/** `high` is the upper end of a range, and is otherwise not used. */
export function conditionOf(fact: string, comparison: Comparison, value: number, high = value): Condition {
  if (comparison === 'atMost') return { fact, max: value };
  if (comparison === 'atLeast') return { fact, min: value };
  return { fact, min: value, max: comparison === 'between' ? high : value };
}

/** A fact of two values is one or the other. Any other begins bounded near its middle. */
export function newCondition(fact: Fact): Condition {
  const values = valuesOf(fact);
  if (values.length === 2) return conditionOf(fact.name, 'exactly', fact.max);
  return conditionOf(fact.name, 'atMost', values[Math.floor(values.length / 2)] ?? fact.max);
}

/** The simplest starter's first line, taken one step further than any line goes so far. */
export function newLine({ starters, facts }: Language, lines: readonly Line[]): Line {
  const [simple = { when: [], chance: 1 }] = linesFrom(starters[0]?.lines ?? []);
  const [bound] = simple.when;
  const fact = facts.find(({ name }) => name === bound?.fact);
  const reached = lines.flatMap(({ when }) =>
    when.flatMap((each) => (each.fact === fact?.name ? (each.max ?? []) : [])),
  );
  if (!fact || reached.length === 0) return simple;
  return {
    ...simple,
    when: [{ fact: fact.name, max: Math.min(fact.max, Math.max(...reached) + fact.step) }],
  };
}
