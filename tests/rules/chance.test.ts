import { expect, test } from 'vitest';
import { frequency } from '../../api/lessons/debrief/chance.ts';

/** The range in whole numbers, for a chance of `hits` in `sides`. Each tail may hold a fortieth. */
function exactRange(trials, hits, sides) {
  const [n, hit, miss] = [trials, hits, sides - hits].map(BigInt);
  const ways = [miss ** n];
  for (let count = 1n; count <= n; count++)
    ways.push((ways.at(-1) * (n - count + 1n) * hit) / (count * miss));
  const all = BigInt(sides) ** n;
  const tail = (list, sum = 0n) => list.findIndex((each) => (sum += each) * 40n > all);
  return { low: tail(ways), high: trials - tail(ways.toReversed()) };
}

test('a hundred tosses of a coin allow 40 to 60 heads', () => {
  expect(frequency(47, 100, 0.5)).toEqual({ observed: 47, trials: 100, chance: 0.5, low: 40, high: 60 });
});

test.each([
  [1, 2],
  [1, 6],
  [1, 9],
  [4, 9],
])('the range for a chance of %i in %i is that of exact arithmetic', (hits, sides) => {
  for (const trials of [0, 1, 2, 3, 5, 6, 12, 37, 120, 999, 5000])
    expect(frequency(0, trials, hits / sides)).toMatchObject(exactRange(trials, hits, sides));
});

test('what is certain or impossible leaves chance no room', () => {
  expect(frequency(9, 9, 1)).toMatchObject({ low: 9, high: 9 });
  expect(frequency(0, 9, 0)).toMatchObject({ low: 0, high: 0 });
});
