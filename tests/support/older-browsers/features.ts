import { createRequire } from 'node:module';
import { OLDEST } from '../../../app/older-browsers/oldest.ts';

/** MDN's browser-compat-data. */
export const compat = createRequire(import.meta.url)('@mdn/browser-compat-data');

const BROWSERS = {
  chrome: OLDEST.chrome,
  chrome_android: OLDEST.chrome,
  firefox: OLDEST.firefox,
  safari: OLDEST.safari,
  safari_ios: OLDEST.ios,
};

/** The version from which a browser has had a feature, plainly or under `prefix`. Infinity if it has none. */
export function since(feature, browser, prefix = undefined) {
  const versions = [feature.__compat.support[browser] ?? []]
    .flat()
    .filter((entry) => entry.prefix === prefix && !entry.flags && !entry.alternative_name)
    .filter((entry) => !(parseFloat(entry.version_removed) <= BROWSERS[browser]))
    .map((entry) => parseFloat(String(entry.version_added).replace('≤', '')) || Infinity);
  return Math.min(...versions);
}

/** Which of the oldest browsers lack a feature, in words. `prefixes` are the prefixed forms written beside it. */
export const lackedBy = (feature, prefixes = []) =>
  Object.keys(BROWSERS)
    .filter(() => feature?.__compat)
    .filter((name) =>
      [undefined, ...prefixes].every((prefix) => since(feature, name, prefix) > BROWSERS[name]),
    )
    .map((name) => `${compat.browsers[name].name} ${BROWSERS[name]}`);

export const children = (feature) => Object.entries(feature).filter(([name]) => name !== '__compat');

const isIdentifier = ([name]) => /^[a-z\d]+(_static)?$/i.test(name);

const withMembers = (path, feature) => [
  { path, feature },
  ...children(feature)
    .filter(isIdentifier)
    .filter(([name]) => name !== path.at(-1))
    .flatMap(([name, member]) =>
      path[0] === 'Intl' && /^[A-Z]/.test(name)
        ? withMembers([...path, name], member)
        : [
            {
              path: [...path, name.replace('_static', '')],
              feature: member,
              isStatic: name.endsWith('_static'),
            },
          ],
    ),
];

const listed = (group, isLanguage) =>
  children(group)
    .flatMap(([name, feature]) => withMembers([name], feature))
    .filter(({ feature }) => feature.__compat)
    .map((entry) => ({ ...entry, isLanguage, lackedBy: lackedBy(entry.feature) }));

/** Every global and member of the language and the DOM, with a path such as ['Array', 'at']. */
export const SCRIPT_FEATURES = [...listed(compat.javascript.builtins, true), ...listed(compat.api, false)];

/** What polyfills.js supplies. The browser test finds each of them there. */
export const POLYFILLED = [
  'Array.at',
  'Array.findLast',
  'Array.findLastIndex',
  'Array.toReversed',
  'Array.toSorted',
  'Array.toSpliced',
  'Array.with',
  'Map.groupBy',
  'Object.groupBy',
  'Object.hasOwn',
  'Promise.withResolvers',
  'String.at',
  'structuredClone',
];
