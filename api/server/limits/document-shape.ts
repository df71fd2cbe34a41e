import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
  type ValueNode,
} from 'graphql';
import { REQUEST_LIMITS } from '../../platform/limits/limits.ts';
import { Refusal } from '../../platform/refusal.ts';
import { sumBy } from '../../platform/structures/collections.ts';

const COUNTED = {
  tokens: 'tokens',
  depth: 'levels of fields and fragments',
  selections: 'fields, with its fragments written out',
  aliases: 'aliases',
  repeats: 'selections of one field, or fragments, in one place',
  comparisons: 'values to compare between the arguments of repeated fields',
  cost: 'fields in its answer by estimate (ask for smaller pages with `first`)',
  values: 'values in its variables',
};

export type Measure = keyof typeof COUNTED;

export const tooComplex = (limit: Measure): Refusal =>
  new Refusal('BAD_INPUT', `The operation has more than ${REQUEST_LIMITS[limit]} ${COUNTED[limit]}.`, {
    reason: 'TOO_COMPLEX',
    limit,
    max: REQUEST_LIMITS[limit],
  });

export function requireWithin(limit: Measure, found: number): void {
  if (found > REQUEST_LIMITS[limit]) throw tooComplex(limit);
}

export const fragmentsOf = ({ definitions }: DocumentNode): Map<string, FragmentDefinitionNode> =>
  new Map(
    definitions
      .filter((node) => node.kind === Kind.FRAGMENT_DEFINITION)
      .map((node) => [node.name.value, node]),
  );

/** One field of the answer, however many selections lead to it. */
interface ResponseField {
  repeats: number;
  /** The size of the arguments in all of those selections. */
  values: number;
  readonly below: Map<string, ResponseField>;
}

const newResponseField = (): ResponseField => ({ repeats: 0, values: 0, below: new Map() });

function enter({ below }: ResponseField, node: SelectionNode): ResponseField {
  const name = node.kind === Kind.FIELD ? (node.alias ?? node.name).value : '...';
  const field = below.get(name) ?? newResponseField();
  below.set(name, field);
  requireWithin('repeats', ++field.repeats);
  return field;
}

/** Validation prints the arguments of every two selections of one field. A long text counts as several values. */
function sizeOf(value: ValueNode): number {
  if (value.kind === Kind.LIST) return 1 + sumBy(value.values, sizeOf);
  if (value.kind === Kind.OBJECT) return 1 + sumBy(value.fields, (field) => 1 + sizeOf(field.value));
  return 1 + ('value' in value ? Math.floor(String(value.value).length / 100) : 0);
}

const argumentsSize = (node: FieldNode) => sumBy(node.arguments ?? [], ({ value }) => sizeOf(value));

/**
 * Refuses a document that is too large once its fragments are written out. This comes before validation,
 * which takes the square of the repeats in time, so it assumes nothing and stops at the first excess.
 */
export function checkShape(document: DocumentNode): void {
  const fragments = fragmentsOf(document);
  const reached = new Set<unknown>();
  let selections = 0;
  let aliases = 0;
  let comparisons = 0;

  function walk(
    set: SelectionSetNode | undefined,
    field: ResponseField,
    depth: number,
    within: string[],
  ): void {
    for (const node of set?.selections ?? []) {
      requireWithin('depth', depth);
      requireWithin('selections', ++selections);
      const below = enter(field, node);
      if (node.kind === Kind.FIELD) {
        if (node.alias) requireWithin('aliases', ++aliases);
        const values = argumentsSize(node);
        requireWithin('comparisons', (comparisons += below.values + values * (below.repeats - 1)));
        below.values += values;
        walk(node.selectionSet, below, depth + 1, within);
      } else if (node.kind === Kind.INLINE_FRAGMENT) walk(node.selectionSet, field, depth + 1, within);
      else if (!within.includes(node.name.value)) {
        const fragment = fragments.get(node.name.value);
        reached.add(fragment);
        walk(fragment?.selectionSet, field, depth + 1, [...within, node.name.value]);
      }
    }
  }

  for (const kind of [Kind.OPERATION_DEFINITION, Kind.FRAGMENT_DEFINITION]) {
    for (const node of document.definitions) {
      if (node.kind === kind && 'selectionSet' in node && !reached.has(node))
        walk(node.selectionSet, newResponseField(), 1, []);
    }
  }
}
