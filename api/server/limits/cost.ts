import {
  type DocumentNode,
  type FieldNode,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  isListType,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
  valueFromASTUntyped,
} from 'graphql';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '../../graphql/paging.ts';
import { COST_UNIT } from '../../platform/limits/limits.ts';
import { fragmentsOf } from './document-shape.ts';

/** A list with no `first` is short by nature, like a game's seats. The schema's types are the exception. */
const UNPAGED_LENGTH = 3;
const SCHEMA_TYPES = 200;
/** Reading a page can take a database query, however few items it holds. */
const PAGE_COST = 100;

export type Variables = Readonly<Record<string, unknown>> | null | undefined;

/** How many fields an answer may hold. Only the pages whose size is a variable are left to work out. */
export interface Cost {
  fixed: number;
  readonly pages: { variable: string; byDefault: unknown; times: number; each: Cost }[];
}

const pageLength = (first: unknown) =>
  typeof first === 'number' ? Math.min(Math.max(first, 1), MAX_PAGE_SIZE) : DEFAULT_PAGE_SIZE;

export function totalCost({ fixed, pages }: Cost, variables: Variables): number {
  let total = fixed;
  for (const { variable, byDefault, times, each } of pages) {
    const given = variables?.[variable];
    total += times * pageLength(given === undefined ? byDefault : given) * totalCost(each, variables);
  }
  return total;
}

const fieldOf = (parent: GraphQLNamedType, name: string) =>
  [SchemaMetaFieldDef, TypeMetaFieldDef].find((meta) => meta.name === name) ??
  ('getInterfaces' in parent ? parent.getFields()[name] : undefined);

function listLength({ name, type }: GraphQLField<unknown, unknown>): number {
  if (!isListType(getNullableType(type)) || name === 'nodes') return 1;
  return name === 'types' ? SCHEMA_TYPES : UNPAGED_LENGTH;
}

/** For a valid document. */
export function estimateCost(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): Cost {
  const fragments = fragmentsOf(document);

  function defaultOf(name: string): unknown {
    const value = operation.variableDefinitions?.find(
      ({ variable }) => variable.name.value === name,
    )?.defaultValue;
    return value && valueFromASTUntyped(value);
  }

  function addField(cost: Cost, times: number, parent: GraphQLNamedType, node: FieldNode): void {
    const field = fieldOf(parent, node.name.value);
    cost.fixed += times * (parent === schema.getMutationType() ? COST_UNIT : 1);
    if (!field || !node.selectionSet) return;
    const type = getNamedType(field.type);
    if (!field.args.some(({ name }) => name === 'first'))
      return add(cost, times * listLength(field), type, node.selectionSet);

    cost.fixed += times * PAGE_COST;
    const first = node.arguments?.find(({ name }) => name.value === 'first')?.value;
    if (first?.kind !== Kind.VARIABLE)
      return add(cost, times * pageLength(first && valueFromASTUntyped(first)), type, node.selectionSet);
    const each: Cost = { fixed: 0, pages: [] };
    cost.pages.push({ variable: first.name.value, byDefault: defaultOf(first.name.value), times, each });
    add(each, 1, type, node.selectionSet);
  }

  function add(cost: Cost, times: number, parent: GraphQLNamedType, set: SelectionSetNode): void {
    for (const node of set.selections) {
      if (node.kind === Kind.FIELD) addField(cost, times, parent, node);
      else {
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
        const type = schema.getType(fragment?.typeCondition?.name.value ?? parent.name);
        if (fragment && type) add(cost, times, type, fragment.selectionSet);
      }
    }
  }

  const cost: Cost = { fixed: 0, pages: [] };
  const root = schema.getRootType(operation.operation);
  if (root) add(cost, 1, root, operation.selectionSet);
  return cost;
}
