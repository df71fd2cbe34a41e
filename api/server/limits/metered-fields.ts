import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLSchema,
  isEnumType,
  isLeafType,
  isListType,
  isObjectType,
  isScalarType,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
} from 'graphql';
import type { Meter, MeteredField } from './meter.ts';

type Field = GraphQLField<unknown, { meter?: Meter } | undefined>;

const metered = new WeakSet<Field>();

const SHORT_SCALARS = new Set(['Boolean', 'Int', 'Float', 'ID', 'DateTime']);

/** It takes no time, and is counted with its object. Left without a resolver, it compiles to a property read. */
function isShortProperty({ resolve, type }: Field): boolean {
  const value = getNullableType(type);
  return !resolve && (isEnumType(value) || (isScalarType(value) && SHORT_SCALARS.has(value.name)));
}

function meterField(field: Field, { isRoot, isMutation }: { isRoot: boolean; isMutation: boolean }): void {
  if (metered.has(field) || isShortProperty(field)) return;
  metered.add(field);
  const load = field.extensions.load ?? 'ordinary';
  const known: MeteredField = {
    resolve: (field.resolve ?? defaultFieldResolver) as MeteredField['resolve'],
    load,
    isLeaf: isLeafType(getNamedType(field.type)),
    isList: isListType(getNullableType(field.type)),
    isPlainScalar: !isRoot && field.args.length === 0 && isLeafType(getNullableType(field.type)),
    mayTurnHeavy: load === 'ordinary' && !isMutation,
    hasWaited: load === 'heavy',
    wasSlow: false,
  };
  // Introspection's fields are shared with every other schema in the process, whose contexts have no meter.
  field.resolve = (parent, args, context, info) =>
    context?.meter
      ? context.meter.resolve(known, parent, args, context, info)
      : known.resolve(parent, args, context, info);
}

/** Sends every field that may be slow or large through its operation's meter, introspection included. */
export function meterFields(schema: GraphQLSchema): void {
  for (const field of [SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef])
    meterField(field, { isRoot: true, isMutation: false });
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    const place = { isRoot: roots.includes(type), isMutation: type === schema.getMutationType() };
    for (const field of Object.values(type.getFields())) meterField(field, place);
  }
}
