import { createHash } from 'node:crypto';
import {
  getNamedType,
  getNullableType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
  isRequiredArgument,
} from 'graphql';
import { schema } from '../../api/server/schema.ts';

const SEED = process.env.FUZZ_SEED ?? 'facedown';

/** The same choices every time for the same name. */
export function chance(name) {
  let count = 0;
  const below = (limit) =>
    createHash('md5').update(`${SEED} ${name} ${count++}`).digest().readUInt32BE() % limit;
  return { below, oneIn: (odds) => below(odds) === 0, pick: (items) => items[below(items.length)] };
}

// prettier-ignore
const TEXTS = [
  '', ' ', '\0', 'a\0b', '\ud800', 'x\udc00', '\u202e', '\n\t', '%_\\', "'; DROP TABLE \"User\"; --", '__proto__',
  'constructor', '=1+1', '<img src=x onerror=alert(1)>', 'Ёлкин 李', 'İ', '😀'.repeat(150), '\ufdfa'.repeat(200),
  'x'.repeat(5000), '-1', '99999999999999999999', 'AAAA', 'a long enough password', 'TwentyOne', 'Greed',
  Buffer.from('a \0').toString('base64url'), `${'a'.repeat(199)}😀`,
];
const INTEGERS = [0, 1, 2, 6, 11, 21, 50, 300, 1000, 1001, 2999, 3000, -1, 2 ** 31 - 1, -(2 ** 31)];
const MISFITS = [null, 2 ** 53, 1e308, 0.5, '1', true, [], [[null]], {}, { toString: 1 }];

const listed = (items) => (items.length > 0 ? `(${items.join(', ')})` : '');

/** Makes values and selections from the schema's types. `ids` are of things that exist. */
export function fuzzer(name, ids) {
  const { oneIn, pick } = chance(name);
  const SCALARS = {
    ID: () => pick(oneIn(3) ? TEXTS : ids),
    Int: () => pick(INTEGERS),
    Float: () => pick([...INTEGERS, 0.5, 1e308]),
    Boolean: () => oneIn(2),
    String: () => pick(oneIn(8) ? ids : TEXTS),
  };

  /** Keeps most of what is `valid`, so that the odd part gets past the first checks. */
  function fields(list, valid = {}) {
    const odd = pick(list);
    return Object.fromEntries(
      list.flatMap((field) => {
        const needed = isNonNullType(field.type) && !(field.name in valid);
        if (field === odd || needed || oneIn(6)) return [[field.name, value(field.type, valid[field.name])]];
        return field.name in valid ? [[field.name, valid[field.name]]] : [];
      }),
    );
  }

  function value(wrapped, valid) {
    const type = getNullableType(wrapped);
    if (oneIn(25)) return pick(MISFITS);
    if (type === wrapped && oneIn(10)) return null;
    if (isListType(type)) return Array.from({ length: pick([0, 1, 2, 3, 14]) }, () => value(type.ofType));
    if (isInputObjectType(type)) return fields(Object.values(type.getFields()), valid);
    if (isEnumType(type)) return pick(type.getValues()).name;
    return (SCALARS[type.name] ?? SCALARS.String)();
  }

  /** `declare` turns a value into a variable. */
  function selection(wrapped, declare, depth = 0) {
    const type = getNamedType(wrapped);
    if (isLeafType(type)) return '';
    const member = isAbstractType(type) ? pick(schema.getPossibleTypes(type)) : type;
    const wanted = (field) =>
      isLeafType(getNamedType(field.type)) ? !oneIn(3) : depth < 3 && oneIn(depth + 2);
    const parts = Object.values(member.getFields())
      .filter(wanted)
      .map((field) => {
        const args = field.args
          .filter((argument) => isRequiredArgument(argument) || oneIn(4))
          .map((argument) => `${argument.name}: ${declare(argument.type, value(argument.type))}`);
        return `${field.name}${listed(args)} ${selection(field.type, declare, depth + 1)}`;
      });
    return `{ ... on ${member.name} { __typename ${parts.join(' ')} } }`;
  }

  return {
    pick,
    /** An operation on one root field. `valid` are arguments with which it would succeed. */
    operation({ kind, field }, valid) {
      const [declarations, variables] = [[], {}];
      function declare(type, given) {
        const variable = `v${declarations.length}`;
        declarations.push(`$${variable}: ${type}`);
        variables[variable] = given;
        return `$${variable}`;
      }
      const given = oneIn(6) ? (valid ?? {}) : fields(field.args, valid);
      const args = field.args
        .filter((argument) => argument.name in given)
        .map((argument) => `${argument.name}: ${declare(argument.type, given[argument.name])}`);
      const body = `${field.name}${listed(args)} ${selection(field.type, declare)}`;
      return [`${kind} ${listed(declarations)} { ${body} }`, variables];
    },
  };
}
