import { getNullableType, isEnumType, isInputObjectType, isListType, isNonNullType } from 'graphql';

const SCALARS = { Int: 1, Float: 1, Boolean: true, String: 'text', DateTime: '2026-09-01T08:30:00.000Z' };

function plainValue(wrapped, name, idFor) {
  const type = getNullableType(wrapped);
  if (isListType(type)) return [plainValue(type.ofType, name, idFor)];
  if (isEnumType(type)) return type.getValues()[0].name;
  if (!isInputObjectType(type)) return type.name === 'ID' ? idFor(name) : SCALARS[type.name];
  const fields = Object.values(type.getFields());
  if (type.isOneOf) return { [fields[0].name]: plainValue(fields[0].type, fields[0].name, idFor) };
  return plainArguments(fields, idFor);
}

/** Values of the right types for the required arguments, so that a call gets as far as its resolver. */
export const plainArguments = (args, idFor = (_name) => 'id') =>
  Object.fromEntries(
    args
      .filter(({ type }) => isNonNullType(type))
      .map(({ name, type }) => [name, plainValue(type, name, idFor)]),
  );
