import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrastOf } from '../../api/lessons/debrief/comparing/contrast.ts';
import { distributionOf, MOST_BINS } from '../../api/lessons/questions/distribution.ts';
import { checkAnswer } from '../../api/lessons/questions/draft.ts';
import { plausibleAnswer } from '../../api/lessons/questions/plausible.ts';
import { drawsFrom } from '../../api/play/table/draws.ts';
import { slotsFor } from '../../app/lib/questions/charts/slots.ts';
import { readNumber } from '../../app/lib/questions/read-number.ts';

const OPEN = { choices: [], min: null, max: null, step: null, setup: null };

const anyScale = fc
  .record({
    min: fc.integer({ min: -5000, max: 5000 }).map((tenths) => tenths / 10),
    steps: fc.integer({ min: 1, max: 3000 }),
    step: fc.constantFrom(0.1, 0.25, 1, 3, 50),
    given: fc.subarray(['min', 'max', 'step']),
    count: fc.integer({ min: 1, max: 80 }),
  })
  .map(({ min, steps, step, given, count }) => {
    const scale = { min, max: min + steps * step, step };
    return { question: { ...OPEN, ...Object.fromEntries(given.map((name) => [name, scale[name]])) }, count };
  });

test('on any scale, made-up answers are allowed ones, and a chart holds each answer once, where it belongs', () => {
  fc.assert(
    fc.property(anyScale, ({ question, count }) => {
      const values = Array.from({ length: count }, () => plausibleAnswer(null, question));
      for (const value of values) checkAnswer(question, value);
      const { bins, outliers, median } = distributionOf(question, values);
      expect(bins.length).toBeLessThanOrEqual(MOST_BINS);
      expect(bins.reduce((sum, bin) => sum + bin.count, outliers)).toBe(count);
      for (const bin of bins) {
        const within = values.filter((value) => value > bin.from - 1e-6 && value < bin.to + 1e-6);
        expect(bin.count).toBeLessThanOrEqual(within.length);
      }
      const { slots } = slotsFor(question, bins, [median]);
      expect(slots.reduce((sum, slot) => sum + slot.count, outliers)).toBe(count);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("a joker's billion neither moves the median nor flattens the chart", () => {
  expect(distributionOf(OPEN, [14, 15, 15, 17, 1e9])).toMatchObject({
    median: 15,
    outliers: 1,
    bins: [1, 2, 0, 1].map((count, place) => ({ from: 14 + place, to: 14 + place, count })),
  });
});

test.each([
  [1, 10],
  [20, 5],
])(
  '%i of each of three answers get bins %i wide, and the top of the range none of its own',
  (times, width) => {
    const values = [3, 95, 100].flatMap((value) => Array(times).fill(value));
    const { bins } = distributionOf({ ...OPEN, min: 0, max: 100, step: 1 }, values);
    expect([bins[0], bins.at(-1)]).toEqual([
      { from: 0, to: width, count: times },
      { from: 100 - width, to: 100, count: 2 * times },
    ]);
  },
);

test.each([
  ['12,5', {}, 12.5],
  ['1,500', {}, 1500],
  ['1,500', { decimalComma: true }, 1.5],
  ['0,125', {}, 0.125],
  ['1\u00a0500,5', { decimalComma: true }, 1500.5],
  [' −３。５ ', {}, -3.5],
  ['55 ％', { unit: '%' }, 55],
  ['1 2', {}, null],
  ['1.500,5', {}, null],
  ['12 or 13', {}, null],
  ['', {}, null],
])('%j typed with %j is %s', (typed, options, number) => expect(readNumber(typed, options)).toBe(number));

test('two classes drawn from the same students differ beyond the range about once in twenty, however set in their ways', () => {
  const draw = drawsFrom('07', 0);
  const classOf = (size, habits) =>
    Array.from({ length: size }, () => {
      const trials = 1 + draw(12);
      return { trials, count: Math.round(trials * habits[draw(habits.length)]) };
    });
  function shareOutside(ours, theirs) {
    const outside = Array.from({ length: 600 }, () => {
      const { own, allowed } = contrastOf(classOf(20, ours), classOf(45, theirs));
      return own.count / own.trials < allowed.low || own.count / own.trials > allowed.high;
    });
    return outside.filter(Boolean).length / outside.length;
  }
  const habits = [0, 0, 0.5, 1];
  const byChance = shareOutside(habits, habits);
  expect(byChance).toBeGreaterThan(0.02);
  expect(byChance).toBeLessThan(0.07);
  expect(shareOutside([0.5, 1, 1, 1], habits)).toBeGreaterThan(0.9);
});
