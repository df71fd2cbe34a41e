import {
  getNamedType,
  getNullableType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';
import { chance } from './fuzz.ts';

const SCALARS = {
  Int: [0, 1, -5, 2 ** 31 - 1],
  Float: [0, 1, 0.5, -1e21],
  Boolean: [true, false],
  ID: ['a', '', 7],
  String: ['a', '', '`${x}` \\ " \' \u2028 */', 'Ёлкин 😀'],
};
const MISFITS = [null, 2 ** 31, 0.5, '1', true, [], [null], {}, { toString: 1 }];
const ODD_NAMES = [
  '__proto__',
  'constructor',
  'toString',
  'a_b',
  'class',
  'idx1',
  'GreedGame',
  'then',
  'length',
];

const listed = (items) => (items.length > 0 ? `(${items.join(', ')})` : '');

/**
 * A seeded operation that uses the whole language: literals, variables that are given, omitted, null or defaulted,
 * aliases, repeated fields, fragments and directives. One in two keeps to what programs mostly write.
 */
export function anyOperation(schema, seed) {
  const { below, oneIn, pick } = chance(seed);
  const isOdd = oneIn(2);
  const oddly = (odds) => isOdd && oneIn(odds);
  const [declarations, variables, fragments] = [new Map(), Object.create(null), []];
  const some = (most, make) => Array.from({ length: 1 + below(most) }, make);
  const chosen = (fields) => fields.filter(({ type }) => isNonNullType(type) || oneIn(2));

  function value(wrapped) {
    const type = getNullableType(wrapped);
    if (oneIn(40)) return pick(MISFITS);
    if (type === wrapped && oneIn(6)) return null;
    if (isListType(type)) return oneIn(4) ? value(type.ofType) : some(2, () => value(type.ofType));
    if (isInputObjectType(type))
      return Object.fromEntries(chosen(Object.values(type.getFields())).map((f) => [f.name, value(f.type)]));
    return isEnumType(type) ? pick(type.getValues()).name : pick(SCALARS[type.name] ?? SCALARS.String);
  }

  function variable(type) {
    const odd = oddly(10) && pick(ODD_NAMES);
    const name = odd && !declarations.has(odd) ? odd : `v${declarations.size}`;
    const hasDefault = oddly(3);
    const declared = hasDefault && oneIn(2) ? getNullableType(type) : type;
    const fallback = hasDefault ? ` = ${literal(type, true, true)}` : '';
    declarations.set(name, `$${name}: ${declared}${fallback}`);
    if ((isNonNullType(declared) && !hasDefault) || oneIn(2)) variables[name] = value(declared);
    return `$${name}`;
  }

  function literal(wrapped, isConstant, isWhole = false) {
    if (!isConstant && (isWhole ? oneIn(2) : oddly(2))) return variable(wrapped);
    const type = getNullableType(wrapped);
    if (type === wrapped && !isWhole && oneIn(6)) return 'null';
    if (isListType(type))
      return oneIn(4) ? literal(type.ofType, true) : `[${some(2, () => literal(type.ofType, isConstant))}]`;
    if (isInputObjectType(type))
      return `{${chosen(Object.values(type.getFields())).map((f) => `${f.name}: ${literal(f.type, isConstant)}`)}}`;
    if (isEnumType(type)) return pick(type.getValues()).name;
    return JSON.stringify(pick(SCALARS[type.name] ?? SCALARS.String));
  }

  const directive = () =>
    oddly(5)
      ? `@${pick(['skip', 'include'])}(if: ${literal(schema.getDirective('skip').args[0].type, false, true)})`
      : '';

  function field(parent, depth) {
    const candidates = Object.values(parent.getFields()).filter(
      ({ type }) => depth < 4 || isLeafType(getNamedType(type)),
    );
    if (candidates.length === 0 || (depth > 0 && oneIn(12))) return '__typename';
    const { name, type, args } = pick(candidates);
    const given = chosen(args).map((argument) => `${argument.name}: ${literal(argument.type, false, true)}`);
    const alias = oddly(10)
      ? `${pick(ODD_NAMES)}: `
      : given.length > 0 || oneIn(6)
        ? `a${below(1000)}: `
        : '';
    const named = getNamedType(type);
    return `${alias}${name}${listed(given)} ${directive()} ${isLeafType(named) ? '' : selections(named, depth + 1)}`;
  }

  function selection(parent, depth) {
    const type = isAbstractType(parent) && oneIn(2) ? pick(schema.getPossibleTypes(parent)) : parent;
    if ('getFields' in type && type === parent && (depth > 4 || !oneIn(4))) return field(parent, depth);
    if (!('getFields' in type)) return '__typename';
    if (oneIn(2)) return `... on ${type} ${directive()} ${selections(type, depth + 1)}`;
    let fragment = oneIn(3) ? undefined : fragments.find((known) => known.type === type);
    if (!fragment) {
      const body = selections(type, depth + 1);
      fragments.push((fragment = { type, body, name: `F${fragments.length}` }));
    }
    return `...${fragment.name} ${directive()}`;
  }

  const selections = (parent, depth) => `{ ${some(3, () => selection(parent, depth)).join(' ')} }`;

  const kind = pick(['query', 'mutation']);
  const body = some(isOdd ? 3 : 1, () => field(schema.getRootType(kind), 0)).join(' ');
  const definitions = fragments.map(({ name, type, body: set }) => `fragment ${name} on ${type} ${set}`);
  return {
    text: [`${kind} ${listed([...declarations.values()])} { ${body} }`, ...definitions].join('\n'),
    variables: JSON.parse(JSON.stringify(variables)),
  };
}
