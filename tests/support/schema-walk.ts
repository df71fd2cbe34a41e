import {
  astFromValue,
  getNamedType,
  isAbstractType,
  isEnumType,
  isLeafType,
  isRequiredArgument,
  print,
} from 'graphql';
import { schema } from '../../api/server/schema.ts';

/** It is its own parent, or null by what a subscriber was sent before. small-frames.test.ts looks at it. */
const SAME_AGAIN = 'Game.whole';

/** Reads everything that can be read. `samples` has lists of arguments by "Type.field"; `ids` fill each ID. */
export function schemaWalk(samples, ids) {
  function valuesFor(name, argument) {
    const type = getNamedType(argument.type);
    if (type.name === 'ID') return ids;
    if (isEnumType(type)) return type.getValues().map(({ value }) => value);
    throw new Error(`Nothing fills ${name}(${argument.name}). Add it to a feature's samples.`);
  }

  /** Each set of arguments to try a field with. */
  function argumentsFor(name, field) {
    const given = samples[name];
    return field.args
      .filter(isRequiredArgument)
      .reduce(
        (sets, argument) =>
          sets.flatMap((set) =>
            argument.name in set
              ? set
              : valuesFor(name, argument).map((value) => ({ ...set, [argument.name]: value })),
          ),
        given ?? [{}],
      );
  }

  /** A path ends where it would pass through the same field again. */
  function fieldsOf(type, path, skipped = {}) {
    return Object.values(type.getFields()).flatMap((field) => {
      const owner = type.getInterfaces().find((parent) => field.name in parent.getFields()) ?? type;
      const name = `${owner.name}.${field.name}`;
      const isPageOf = type.name.endsWith('Connection');
      if (name === SAME_AGAIN || field.name in skipped || (path.includes(name) && !isPageOf)) return [];
      return argumentsFor(name, field).map((set, index) => {
        const args = field.args
          .filter((argument) => argument.name in set)
          .map((argument) => `${argument.name}: ${print(astFromValue(set[argument.name], argument.type))}`);
        const alias = `${field.name}_${type.name}_${index}`;
        const call = args.length > 0 ? `${field.name}(${args.join(', ')})` : field.name;
        return `${alias}: ${call} ${selectionOf(field.type, [...path, name])}`;
      });
    });
  }

  function selectionOf(wrapped, path = []) {
    const type = getNamedType(wrapped);
    if (isLeafType(type)) return '';
    const shared = type.getFields ? fieldsOf(type, path) : [];
    const own = (isAbstractType(type) ? schema.getPossibleTypes(type) : []).map(
      (member) =>
        `... on ${member.name} { __typename ${fieldsOf(member, path, type.getFields?.()).join(' ')} }`,
    );
    return `{ __typename ${[...shared, ...own].join(' ')} }`;
  }

  return { argumentsFor, selectionOf };
}
