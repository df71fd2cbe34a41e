// Every number in a shipped plan's texts, in every language, is one that a file in figures/ has worked out.
import { describe, expect, test } from 'vitest';
import * as games from '../../../api/games/registry.ts';
import { LANGUAGES } from '../../../api/platform/language.ts';

/** By a plan's key, a function that gives the numbers of each step that has any, in the order of its texts. */
const FIGURES = Object.assign(
  {},
  ...Object.values(import.meta.glob('./figures/*.ts', { eager: true, import: 'figures' })),
);

const SPELT_OUT = {
  en: /\b(three|four|five|six|seven|eight|nine|ten|twenty|thirty|forty|fifty|hundred|thousand|half|thirds?|quarters?|twice|per ?cent)\b/i,
  ru: /(^|\P{L})(три\P{L}|тр[её]х|четыр|пят[ьи]|шест[ьи]|сем[ьи]\P{L}|вос[еь]м|девят|десят|двадцат|сто\P{L}|тысяч|половин|трет[ьи]\P{L}|четверт|вдвое|процент)/iu,
  zh: /[三四五六七八九十百千半]/,
};
const GAME_NAMES = /Twenty-one|Двадцать одно|二十一点|多半/g;

const textsIn = (value, language) =>
  typeof value !== 'object' || value === null
    ? []
    : language in value
      ? [value[language]]
      : Object.values(value).flatMap((part) => textsIn(part, language));

const numbersIn = (texts) =>
  (texts.join(' ').match(/\d+([.,]\d+)?%?/g) ?? []).map((number) => number.replace(',', '.'));

const plans = Object.values(games).flatMap((game) => game.plans ?? []);

describe.each(plans)('$key', ({ key, title, summary, steps }) => {
  test('lasts 45 minutes, with notes for every step', () => {
    expect(steps.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(45);
    for (const language of LANGUAGES) expect(steps.filter(({ notes }) => !notes[language])).toEqual([]);
  });

  test('has the figures that the solver gives, and no others', async () => {
    const worked = await FIGURES[key]();
    const parts = [{ title, summary }, ...steps.map(({ settings, notes }) => ({ settings, notes }))];
    const expected = parts.map((_, step) => (worked[step] ?? []).flat().map(String));
    for (const language of LANGUAGES) {
      const texts = parts.map((part) => textsIn(part, language));
      expect(texts.map(numbersIn), language).toEqual(expected);
      expect(texts.flat().join('\n').replaceAll(GAME_NAMES, '')).not.toMatch(SPELT_OUT[language]);
    }
  });
});
