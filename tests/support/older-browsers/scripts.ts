import { parse } from 'acorn';
import { children, compat, lackedBy, POLYFILLED, SCRIPT_FEATURES } from './features.ts';

/** Objects that a page handles. The members of all the others have names that any program's own data may have. */
const EVERYDAY =
  /^(Abort\w+|Blob|Crypto|CSS|Document|Element|(Keyboard|Mouse|Pointer)?Event|File|FormData|Headers|HTML(Button|Dialog|Form|Input|Select|TextArea)?Element|Navigator|Node|Request|Response|URL\w*|WebSocket|Window)$/;
const VALUES =
  /^(Array|ArrayBuffer|Date|Map|Number|Promise|RegExp|Set|String|TypedArray|Uint8Array|WeakMap)$/;

const byPath = new Map(SCRIPT_FEATURES.map((entry) => [entry.path.join('.'), entry]));
const members = SCRIPT_FEATURES.filter(({ path }) => path.length > 1);
const named = (entries) => new Map(entries.map((entry) => [entry.path.at(-1), entry]));
const oldNames = named(
  members.filter((entry) => (entry.isLanguage || EVERYDAY.test(entry.path[0])) && !entry.lackedBy.length),
);
const polyfilledNames = new Set(POLYFILLED.map((path) => path.split('.').at(-1)));

/**
 * Built code has no types, so a method is known by its name, unless the oldest browsers have another so named.
 * Those of the DOM count only from two words: any program may have a `show`.
 */
const newMethods = named(
  members
    .filter(({ path: [owner, name] }) => VALUES.test(owner) || (EVERYDAY.test(owner) && /[A-Z]/.test(name)))
    .filter(({ path }) => !oldNames.has(path.at(-1)) && !polyfilledNames.has(path.at(-1))),
);

const INTERFACES = { document: 'Document', navigator: 'Navigator', crypto: 'Crypto' };
const atPath = (path) =>
  byPath.get(path.replace(/^(document|navigator|crypto)\b/, (name) => INTERFACES[name])) ??
  byPath.get(`Window.${path}`);

/** The options of Intl's constructors, by name. */
const intlOptions = new Map(
  ['NumberFormat', 'DateTimeFormat']
    .flatMap((name) =>
      children(
        compat.javascript.builtins.Intl[name][name].options_parameter ??
          compat.javascript.builtins.Intl[name][name],
      ),
    )
    .map(([name, feature]) => [name.replace(/^options_|_parameter$/g, ''), feature]),
);

function* nodesOf(root) {
  for (const stack = [root]; stack.length > 0;) {
    const node = stack.pop();
    if (node.type) yield node;
    for (const child of Object.values(node)) if (child && typeof child === 'object') stack.push(child);
  }
}

const pathOf = (node) =>
  node.type === 'MemberExpression' && !node.computed
    ? `${pathOf(node.object)}.${node.property.name}`.replace(/^(window|globalThis|self)\./, '')
    : (node.name ?? '?');

const isIterator = ({ type, callee }) =>
  type === 'CallExpression' && /^(?!Object\.).*\.(keys|values|entries|matchAll)$/.test(pathOf(callee));

function* inPattern(pattern, flags) {
  const { regular_expressions: regexes, builtins } = compat.javascript;
  if (/\(\?<[=!]/.test(pattern)) yield ['lookbehind in a regular expression', regexes.lookbehind_assertion];
  if (/\(\?(?=[ims-])[ims]*-?[ims]*:/.test(pattern))
    yield ['a modifier in a regular expression', regexes.modifier];
  if (flags.includes('v')) yield ['the v flag of a regular expression', builtins.RegExp.unicodeSets];
}

const textOf = (node) => node?.quasis?.map(({ value }) => value.cooked).join('') ?? String(node?.value ?? '');

function* featuresOf(node) {
  const { classes, builtins } = compat.javascript;
  if (node.type === 'StaticBlock') yield ['a static block', classes.static.initialization_blocks];
  if (node.left?.type === 'PrivateIdentifier') yield ['#field in', classes.private_class_fields_in];
  if (node.regex) yield* inPattern(node.regex.pattern, node.regex.flags);
  if (node.callee?.name === 'RegExp') yield* inPattern(textOf(node.arguments[0]), textOf(node.arguments[1]));
  if (node.type === 'Property' && intlOptions.has(node.key.name)) {
    const option = intlOptions.get(node.key.name);
    yield [`Intl's ${node.key.name}`, option];
    yield [`Intl's ${node.key.name}: ${textOf(node.value)}`, option[textOf(node.value)]];
  }
  const attribute =
    node.type === 'TemplateElement' && node.value.raw.match(/<[a-z][^<>]* (inert|popover)[ =>]/)?.[1];
  if (attribute) yield [`the ${attribute} attribute`, compat.html.global_attributes[attribute]];
  for (const used of [node.callee, node.object, node.operator === 'instanceof' && node.right])
    if (used?.type === 'Identifier') yield [used.name, atPath(used.name)?.feature];
  const method =
    node.callee?.property?.type === 'Identifier' &&
    !node.callee.computed &&
    newMethods.get(node.callee.property.name);
  if (method) yield [method.path.join('.'), method.feature];
  if (node.type !== 'MemberExpression' || node.computed) return;
  const { name } = node.property;
  const entry = atPath(pathOf(node)) ?? (/^(inert|popover)$/.test(name) && byPath.get(`HTMLElement.${name}`));
  if (entry) yield [entry.path.join('.'), entry.feature];
  if (isIterator(node.object) && Object.hasOwn(builtins.Iterator, name))
    yield [`Iterator.${name}`, builtins.Iterator[name]];
}

/** What a built script uses that one of the oldest browsers lacks, and that has no polyfill. */
export function tooNewInScript(code) {
  // Newer syntax than this is a SyntaxError. What 2022 added and the browsers lack is looked for by name.
  const program = parse(code, { ecmaVersion: 2022, sourceType: 'module' });
  return [...nodesOf(program)].flatMap((node) =>
    [...featuresOf(node)]
      .map(([name, feature]) => ({
        name,
        lackedBy: lackedBy(feature),
        near: code.slice(Math.max(0, node.end - 70), node.end + 30),
      }))
      .filter((use) => use.lackedBy.length > 0 && !POLYFILLED.includes(use.name)),
  );
}
