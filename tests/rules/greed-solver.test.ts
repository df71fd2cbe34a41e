import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STANDARD } from '../../api/games/greed/house-rules.ts';
import { raceEndings } from '../../api/games/greed/race.ts';
import { rules } from '../../api/games/greed/rules.ts';
import { solve } from '../../api/games/greed/solver.ts';
import { diceLeft } from '../../api/games/greed/state.ts';
import { GreedStrategy } from '../../api/games/greed/strategy.ts';
import { HOME, Turn } from '../../api/games/greed/turn.ts';
import { everyThrow, table, turn } from './positions.ts';
import { afterLeaving, anyGame, luck, refusalOf, seeded } from './table.ts';

const solution = solve();
const strategy = new GreedStrategy(solution);
const odds = (total, opponentTotal, turnPoints, diceLeft) =>
  strategy.odds({ total, turnPoints, diceLeft, rivals: table(opponentTotal).seats });

test('alone, best play reaches 3000 in 9.555018 turns on average', () => {
  expect(strategy.prospects(table(null))[0].toFixed(6)).toBe('9.555018');
});

test('of two best players, the first wins with probability 0.553707', () => {
  expect(strategy.prospects(table(null, null))[0].toFixed(6)).toBe('0.553707');
});

test.each([
  [0, 0, 300, 3, '0.541266', '0.539334', 'THROW'],
  [1000, 1000, 350, 3, '0.567719', '0.572053', 'BANK'],
  [2700, 2900, 200, 1, '0.191968', '0.035511', 'THROW'],
])(
  '%i against %i, with %i at stake and %i dice: throwing wins %s, banking %s',
  (a, b, points, dice, ...then) => {
    const found = odds(a, b, points, dice);
    expect([found.throw.toFixed(6), found.bank.toFixed(6), found.best]).toEqual(then);
  },
);

test.each([
  ['an entry', table(null, 1500)],
  ['a turn against a player who has not entered', turn(table(700, null), '123466, 52346')],
  ['the last throws of a close game', turn(table(2650, 2900), '152346')],
  ['a turn played alone', turn(table(1200), '222346')],
])('the value of %s is the average over every throw that the rules allow', (_, state) => {
  const throws = everyThrow(diceLeft(state));
  const known = new Map();
  const valueAfter = (dice) => {
    const key = dice.toSorted().join('');
    if (!known.has(key)) known.set(key, strategy.prospects(turn(state, key))[0]);
    return known.get(key);
  };
  const average = throws.reduce((sum, dice) => sum + valueAfter(dice), 0) / throws.length;
  const ifThrown = strategy.advise(state)?.options[0].value ?? strategy.prospects(state)[0];
  expect(average).toBeCloseTo(ifThrown, 10);
});

test('positions that no game reaches have values too', () => {
  expect(odds(125, 999, 20, 6)).toEqual(odds(100, 950, 0, 6));
  expect(odds(125, 0, 25, 2).bank).toBe(odds(100, 0, 50, 2).bank);
});

test.each([
  [-50, 0, 100, 3, 'total'],
  [3000, 0, 0, 3, 'total'],
  [0, 3000, 100, 3, 'opponentTotal'],
  [0, 0, -50, 3, 'turnPoints'],
  [2900, 0, 100, 3, 'turnPoints'],
  [0, 0, 100, 0, 'diceLeft'],
  [0, 0, 100, 7, 'diceLeft'],
])('%i, %i, %i, %i is refused for its %s', (a, b, points, dice, field) => {
  expect(refusalOf(() => odds(a, b, points, dice))).toMatchObject({ code: 'BAD_INPUT', field });
});

describe('three or more players', () => {
  test('advice is called an approximation until only two are left', () => {
    const given = turn(table(500, 900, 100), '123466');
    expect(strategy.advise(given).approximate).toBe(true);
    expect(strategy.advise(afterLeaving(rules, given, 2))).toEqual(
      strategy.advise(turn(table(500, 900), '123466')),
    );
  });

  test('tried on two players, the approximation is off by 0.0025 on average and 0.03 at worst', () => {
    const levels = [...Array(HOME).keys()];
    const errors = levels.flatMap((theirs) => {
      const exact = new Turn(solution.throws, solution.duel[theirs]);
      const race = new Turn(solution.throws, raceEndings(solution.homeWithin, [theirs], 0));
      return levels.map((mine) => Math.abs(race.fromStart(mine) - exact.fromStart(mine)));
    });
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.0025);
    expect(Math.max(...errors)).toBeLessThan(0.03);
  });
});

test("at every step of any game the seats' chances add up to one", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 12 }), luck, (seats, stream) =>
      anyGame(rules, rules.initialState(seats, { houseRules: STANDARD }), stream).every(({ state }) => {
        const chances = strategy.prospects(state);
        return (
          chances.every((chance) => chance > -1e-9) && Math.abs(chances.reduce((a, b) => a + b) - 1) < 1e-6
        );
      }),
    ),
    { ...seeded, numRuns: 20 },
  );
});

test('the three bots part ways over 100 points with five dice and 400 with two', () => {
  const choices = (state) =>
    ['CAUTIOUS', 'PERFECT', 'RECKLESS'].map((style) => strategy.botMove(state, style).type);
  expect(choices(turn(table(0, 0), '123466'))).toEqual(['BANK', 'THROW', 'THROW']);
  expect(choices(turn(table(0, 0), '333146'))).toEqual(['BANK', 'BANK', 'THROW']);
  expect(choices(table(0, 0))).toEqual(['THROW', 'THROW', 'THROW']);
});
