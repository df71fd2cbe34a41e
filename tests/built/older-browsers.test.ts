import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'acorn';
import { expect, test } from 'vitest';
import { OLDEST } from '../../app/older-browsers/oldest.ts';
import { compat, POLYFILLED, SCRIPT_FEATURES, since } from '../support/older-browsers/features.ts';
import { tooNewInScript } from '../support/older-browsers/scripts.ts';
import { tooNewInStyles } from '../support/older-browsers/styles.ts';
import { GUARDED_BY_LIBRARIES, HARMLESS } from '../support/older-browsers/tolerated.ts';

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => ending.test(name))
    .map((name) => ({ path: join(folder, name), text: readFileSync(join(folder, name), 'utf8') }));

const isFault = ({ name }) =>
  !GUARDED_BY_LIBRARIES.includes(name) && !HARMLESS.some(([names]) => names.test(name));

const ADVICE = 'The built app uses something too new. "Older browsers" in docs/app.md says what to do';

test.for([
  ['scripts', /\.js$/, tooNewInScript],
  ['styles', /\.css$/, tooNewInStyles],
])('the built %s, libraries included, use only what the oldest browsers have', ([, ending, tooNewIn]) => {
  const files = filesIn('dist/app/_app', ending);
  const faults = files.flatMap(({ path, text }) =>
    tooNewIn(text)
      .filter(isFault)
      .map(({ name, lackedBy, near }) => `${name} is not in ${lackedBy.join(', ')}. See ${path}: ${near}`),
  );
  expect(files.length).toBeGreaterThan(20);
  expect(faults, ADVICE).toEqual([]);
});

test('what only libraries may use is not in our source', () => {
  const names = new RegExp(
    `\\b(${GUARDED_BY_LIBRARIES.join('|').replaceAll(/(Element|Uint8Array)\./g, '')})\\b`,
    'i',
  );
  const users = filesIn('app', /\.(ts|svelte)$/).filter(({ text }) => names.test(text));
  expect(
    users.map(({ path }) => path),
    ADVICE,
  ).toEqual([]);
});

test.for([
  'AbortSignal.timeout(1)',
  'window.URL.canParse(a)',
  'Array.fromAsync(a)',
  'a.union(b)',
  'a.requestSubmit()',
  'a.showPopover()',
  'a.inert = true',
  'html(`<div inert></div>`)',
  'a.values().map(b)',
  'crypto.randomUUID()',
  'requestIdleCallback(a)',
  'new BroadcastChannel(a)',
  'new Intl.Segmenter()',
  'a.toLocaleString(b, { roundingMode: "floor" })',
  'a.toLocaleString(b, { signDisplay: "negative" })',
  '/(?<=a)b/',
  'RegExp(`(?<!a)b`)',
  'RegExp("a", "v")',
  'class A { static {} }',
])('the check finds %s', (code) => expect(tooNewInScript(code).filter(isFault)).not.toEqual([]));

test.for([
  'a:has(b) { top: 0 }',
  'a { height: 100dvh }',
  'a { height: 1vh; height: calc(var(--b) + 1dvh) }',
  'a { width: 1cqw }',
  'a { --b: color-mix(in srgb, red, blue) }',
  'a { color: light-dark(red, blue) }',
  'a { overflow: clip }',
  'a { rotate: 1deg }',
  'a { & b { top: 0 } }',
  '@layer a { b { top: 0 } }',
  '@container (min-width: 1px) { a { top: 0 } }',
  '@media (width < 1px) { a { top: 0 } }',
  '@media not (min-width: 1px) { a { top: 0 } }',
])('the check finds %s', (css) => expect(tooNewInStyles(css).filter(isFault)).not.toEqual([]));

test("the page's probes tell the browsers apart where the data does", () => {
  const { builtins, classes } = compat.javascript;
  const polyfilled = SCRIPT_FEATURES.filter(({ path }) => POLYFILLED.includes(path.join('.')));
  for (const [name, oldest] of Object.entries(OLDEST)) {
    const from = (feature) => since(feature, name.replace('ios', 'safari_ios'));
    expect(Math.max(from(builtins.RegExp.hasIndices), from(classes.private_class_methods)), name).toBe(
      oldest,
    );
    const needed = [compat.api.HTMLDialogElement, ...polyfilled.map(({ feature }) => feature)];
    expect(Math.max(...needed.map(from)), name).toBe(from(builtins.Promise.withResolvers));
  }
});

test('a browser of any age can read the script that turns it away', () => {
  const scripts = readFileSync('dist/app/index.html', 'utf8').match(/(?<=<script>).*?(?=<\/script>)/gs);
  expect(() =>
    parse(
      scripts.find((script) => script.includes('too-old')),
      { ecmaVersion: 3 },
    ),
  ).not.toThrow();
});
