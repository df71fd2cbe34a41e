import fc from 'fast-check';
import { expect, test } from 'vitest';
import { score } from '../../api/games/greed/scoring.ts';
import { everyThrow } from './positions.ts';
import { seeded } from './table.ts';

test.each([
  ['111111', 3000, '111111'],
  ['11111', 1200, '11111'],
  ['1111', 1100, '1111'],
  ['5555', 550, '5555'],
  ['2222', 200, '222'],
  ['222222', 400, '222222'],
  ['666444', 1000, '444666'],
  ['123456', 150, '15'],
  ['223344', 0, ''],
])('%s scores %i and sets aside "%s"', (dice, points, aside) => {
  const scored = score([...dice].map(Number));
  expect([scored.points, scored.scoringDice.join('')]).toEqual([points, aside]);
});

test.each([
  [1, 4, 150],
  [2, 16, 1_800],
  [3, 60, 18_750],
  [4, 204, 183_150],
  [5, 600, 1_675_800],
  [6, 1_440, 14_412_250],
])('of all throws of %i dice, %i score nothing, and the points come to %i', (count, blanks, total) => {
  const points = everyThrow(count).map((dice) => score(dice).points);
  expect(points.filter((each) => each === 0)).toHaveLength(blanks);
  expect(points.reduce((sum, each) => sum + each)).toBe(total);
});

test('17,307 of the 46,656 opening throws enter', () => {
  expect(everyThrow(6).filter((dice) => score(dice).points >= 300).length).toBe(17_307);
});

test('the order of the dice makes no difference, and no die scores twice', () => {
  const throws = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(throws, (dice) => {
      const { points, combinations } = score(dice);
      const used = combinations.flatMap(({ positions }) => positions);
      return points === score(dice.toSorted()).points && new Set(used).size === used.length;
    }),
    seeded,
  );
});
