import {
  type DocumentNode,
  type FieldNode,
  getNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isAbstractType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
  type ValueNode,
} from 'graphql';
import { fragmentsOf } from '../limits/document-shape.ts';

/** Compiling cannot be interrupted, and takes about a millisecond for each ten fields. */
const MAX_FIELDS = 400;

/** graphql-jit makes identifiers and object keys of names, where others would collide or reach a prototype. */
const isPlainName = (name: string) => /^[a-z][a-zA-Z\d]{0,39}$/.test(name) && !(name in Object.prototype);

/** graphql-jit turns an omitted variable inside a literal into null. Long texts would be copied into its code. */
function isPlainValue(value: ValueNode, isNested = false): boolean {
  if (value.kind === Kind.VARIABLE) return !isNested;
  if (value.kind === Kind.LIST)
    return value.values.length <= 20 && value.values.every((item) => isPlainValue(item, true));
  if (value.kind === Kind.OBJECT) return value.fields.every((field) => isPlainValue(field.value, true));
  return value.kind !== Kind.STRING || value.value.length <= 200;
}

/**
 * How many fields graphql-jit would write code for, or null unless the operation is of a kind that it runs exactly as
 * graphql-js does. It goes on after a root field has failed, and lets a directive leak between uses of a fragment.
 */
export function compiledSize(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): number | null {
  const fragments = fragmentsOf(document);
  const root = schema.getRootType(operation.operation);
  let size = 0;

  function fitsField(parent: GraphQLObjectType, node: FieldNode): boolean {
    if (++size > MAX_FIELDS) return false;
    if (node.name.value === '__typename') return !node.alias;
    const field = parent.getFields()[node.name.value];
    const values = node.arguments?.map(({ value }) => value) ?? [];
    if (!field || (node.alias && !isPlainName(node.alias.value))) return false;
    if (!values.every((value) => isPlainValue(value))) return false;
    // Such a field can be refused, and a mutation cannot be run again for graphql-js's account of the errors.
    if (values.length > 0 && parent !== root && operation.operation === 'mutation') return false;
    const type = getNamedType(field.type);
    const possible = isAbstractType(type) ? schema.getPossibleTypes(type) : [type].filter(isObjectType);
    return possible.every((object) => fits(object, node.selectionSet));
  }

  function fits(parent: GraphQLObjectType, set: SelectionSetNode | undefined): boolean {
    return (set?.selections ?? []).every((node) => {
      if (node.directives?.length) return false;
      if (node.kind === Kind.FIELD) return fitsField(parent, node);
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
      const condition = schema.getType(fragment?.typeCondition?.name.value ?? parent.name);
      const applies =
        condition === parent || (isAbstractType(condition) && schema.isSubType(condition, parent));
      return applies ? fits(parent, fragment?.selectionSet) : ++size <= MAX_FIELDS;
    });
  }

  const [only, ...others] = operation.selectionSet.selections;
  // graphql-jit ignores the default of a non-null variable.
  const hasPlainVariables = (operation.variableDefinitions ?? []).every(
    ({ variable, defaultValue }) => isPlainName(variable.name.value) && !defaultValue,
  );
  const isOneField = only?.kind === Kind.FIELD && others.length === 0;
  return root && isOneField && hasPlainVariables && fits(root, operation.selectionSet) ? size : null;
}
