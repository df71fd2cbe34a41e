import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'svelte/compiler';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { packageRoot } from '../../api/platform/host/paths.ts';

const sources = (folder, pattern) =>
  readdirSync(join(packageRoot, folder), { recursive: true })
    .map((file) => join(folder, file).replaceAll('\\', '/'))
    .filter((file) => pattern.test(file) && !file.includes('generated'))
    .map((file) => ({ file, text: readFileSync(join(packageRoot, file), 'utf8') }));

const scriptOf = ({ file, text }) =>
  file.endsWith('.svelte')
    ? [...text.matchAll(/<script.*?">\n(.*?)<\/script>/gs)].map((match) => match[1]).join('\n')
    : text;

function nodesIn(source, isWanted) {
  const found = [];
  const visit = (node) => void (isWanted(node) && found.push(node), ts.forEachChild(node, visit));
  visit(ts.createSourceFile('source.ts', scriptOf(source), ts.ScriptTarget.Latest, true));
  return found;
}

const objectsIn = (source) =>
  nodesIn(source, ts.isObjectLiteralExpression).map(({ properties }) =>
    Object.fromEntries(
      properties.map((property) => [property.name?.getText(), property.initializer?.getText()]),
    ),
  );

const app = sources('app', /\.(ts|svelte)$/);
const texts = app.flatMap((source) =>
  objectsIn(source)
    .filter(({ en }) => en)
    .map((text) => ({ file: source.file, ...text })),
);

test('every text is in English, Russian and Chinese, and none is English left in place', () => {
  const isSentence = (en) => /[a-z]{3,} [a-z]{2,}/.test(en.replaceAll(/\$\{.*?\}/g, ''));
  const isEnglish = (text, script) => isSentence(text) && !script.test(text);
  expect(texts.length).toBeGreaterThan(200);
  expect(
    texts.filter(
      ({ ru, zh }) => !ru || !zh || isEnglish(ru, /\p{sc=Cyrillic}/u) || isEnglish(zh, /\p{sc=Han}/u),
    ),
  ).toEqual([]);
});

test('no component has words of its own in its markup', () => {
  const NAMED = new Set(['aria-label', 'alt', 'hint', 'label', 'placeholder', 'title']);
  function wordsIn(node) {
    if (!node || typeof node !== 'object' || (node.type === 'Attribute' && !NAMED.has(node.name))) return [];
    if (node.type === 'StyleDirective' || node.name === 'code') return [];
    if (node.type === 'Text')
      return /\p{Ll}{3}/u.test(node.data.replaceAll(/Facedown|(?<!\w)\/[a-z]+/g, ''))
        ? [node.data.trim()]
        : [];
    return Object.values(node).flatMap(wordsIn);
  }
  const components = app.filter(({ file }) => file.endsWith('.svelte'));
  expect(
    components.flatMap(({ file, text }) =>
      wordsIn(parse(text, { modern: true }).fragment).map((words) => `${file}: ${words}`),
    ),
  ).toEqual([]);
});

test('every reason for which the API refuses has one translation', () => {
  // Why an import skipped a row is no refusal, and the schema's enum has its translations type-checked.
  const isReason = (node) =>
    ts.isPropertyAssignment(node) &&
    node.name.getText() === 'reason' &&
    !node.parent.parent.getText().includes('skipped');
  const given = sources('api', /\.ts$/).flatMap((source) =>
    nodesIn(source, isReason).flatMap(
      (node) => node.initializer.getText().match(/(?<=')[A-Z_]+(?=')/g) ?? [],
    ),
  );
  const translated = app
    .filter(({ file }) => /\/reasons(\/|\.ts)/.test(file))
    .flatMap((source) => objectsIn(source).flatMap(Object.keys))
    .filter((key) => /^[A-Z_]+$/.test(key));

  expect(given).toContain('WRONG_CREDENTIALS');
  expect([...new Set(given)].filter((reason) => !translated.includes(reason))).toEqual([]);
  expect(translated.filter((reason, index) => translated.indexOf(reason) !== index)).toEqual([]);
});

test('every refusal code has a translation', () => {
  const [refusal] = sources('api/platform', /\/refusal\.ts$/);
  const codes = nodesIn(refusal, ts.isLiteralTypeNode).map(({ literal }) => literal.text);
  const [translated] = sources('app/lib/i18n', /codes\.messages\.ts$/).flatMap(objectsIn);
  expect(codes).toContain('STALE');
  expect(codes.filter((code) => !(code in translated))).toEqual([]);
});
