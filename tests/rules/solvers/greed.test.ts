import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STANDARD } from '../../../api/games/greed/house-rules.ts';
import { greed } from '../../../api/games/greed/index.ts';
import { rules } from '../../../api/games/greed/rules.ts';
import { score } from '../../../api/games/greed/scoring.ts';
import { raceEndings } from '../../../api/games/greed/solver/race.ts';
import { solve } from '../../../api/games/greed/solver/solve.ts';
import { Turn } from '../../../api/games/greed/solver/turn.ts';
import { diceLeft } from '../../../api/games/greed/state.ts';
import { GreedStrategy, habitMove } from '../../../api/games/greed/strategy.ts';
import { groupBy, sumBy } from '../../../api/platform/structures/collections.ts';
import { anyOptions } from '../any-options.ts';
import { everyThrow, table, turn } from '../positions.ts';
import { afterLeaving, anyGame, luck, refusalOf, seeded } from '../table.ts';

const solution = solve(STANDARD);
const strategy = new GreedStrategy(STANDARD, solution);
const solvedFor = (houseRules) => new GreedStrategy(houseRules, solve(houseRules));
const odds = (total, opponentTotal, turnPoints, diceLeft) =>
  strategy.bestPlay.odds({ total, turnPoints, diceLeft, rivals: table(opponentTotal).seats });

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
    const turn = new Turn(STANDARD, solution.throws);
    const levels = [...Array(turn.home).keys()];
    const errors = levels.flatMap((theirs) => {
      const race = raceEndings(solution.homeWithin, [theirs], 0);
      return levels.map((mine) =>
        Math.abs(turn.fromStart(race, mine) - turn.fromStart(solution.duel[theirs], mine)),
      );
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

const choices = (state, solved = strategy) => [
  habitMove(state, 'CAUTIOUS').type,
  solved.advise(state)?.best ?? 'THROW',
  habitMove(state, 'RECKLESS').type,
];

test('the three bots part ways over 100 points with five dice and 400 with two', () => {
  expect(choices(turn(table(0, 0), '123466'))).toEqual(['BANK', 'THROW', 'THROW']);
  expect(choices(turn(table(0, 0), '333146'))).toEqual(['BANK', 'BANK', 'THROW']);
  expect(choices(table(0, 0))).toEqual(['THROW', 'THROW', 'THROW']);
});

describe('house rules', () => {
  test.each([
    [{ entry: 0 }, '8.379975', '0.570522'],
    [{ freshDice: true }, '9.292036', '0.548932'],
    [{ goal: 1000 }, '4.288455', '0.571945'],
  ])('with %j, best play alone takes %s turns, and the first of two wins %s', (changes, ...figures) => {
    const { turnsAlone, firstWins } = solvedFor({ ...STANDARD, ...changes }).summary();
    expect([turnsAlone.toFixed(6), firstWins.toFixed(6)]).toEqual(figures);
  });

  test('where entering wins, the game is a wait for one throw', () => {
    const enters = everyThrow(6).filter((dice) => score(dice).points >= 1000).length / 6 ** 6;
    const solved = solvedFor({ ...STANDARD, goal: 1000, entry: 1000 });
    expect(solved.summary()).toMatchObject({
      turnsAlone: expect.closeTo(1 / enters, 10),
      firstWins: expect.closeTo(1 / (2 - enters), 10),
    });
    const three = rules.initialState(3, { houseRules: { ...STANDARD, goal: 1000, entry: 1000 } });
    expect(solved.prospects(three)[0]).toBeCloseTo(enters / (1 - (1 - enters) ** 3), 8);
  });

  // No single change of move gains anywhere, and in a game that must end that rules out any better reply.
  test('in any rules, a position is worth the better of banking and the average of every throw', () => {
    const throws = [0, 1, 2, 3, 4, 5, 6].map((count) => [
      ...groupBy(everyThrow(count), (dice) => dice.toSorted().join('')).entries(),
    ]);
    const quick = anyOptions(greed).filter(({ houseRules }) => houseRules.goal <= 4000);
    fc.assert(
      fc.property(quick, fc.constantFrom(1, 2), luck, (options, seats, stream) => {
        const solved = solvedFor(options.houseRules);
        const states = anyGame(rules, rules.initialState(seats, options), stream).map(({ state }) => state);
        const playing = states.filter(
          (state) => rules.awaited(state) && state.seats.every(({ left }) => !left),
        );
        for (const state of playing.filter((_, index) => index % Math.ceil(playing.length / 12) === 0)) {
          const worth = (next) => solved.prospects(next)[state.turn] * (seats === 1 ? -1 : 1);
          const count = diceLeft(state);
          const thrown =
            sumBy(throws[count], ([dice, orders]) => orders.length * worth(turn(state, dice))) / 6 ** count;
          const banked = state.turnPoints > 0 ? worth(turn(state, 'bank')) : -Infinity;
          expect(worth(state)).toBeCloseTo(Math.max(thrown, banked), 9);
        }
      }),
      { ...seeded, numRuns: 12 },
    );
  });

  test('the reckless bot throws fresh dice, and holds out beyond a high entry', () => {
    const given = (changes, dice) => turn({ ...table(0, 0), houseRules: { ...STANDARD, ...changes } }, dice);
    expect(habitMove(given({ freshDice: true }, '111555'), 'RECKLESS').type).toBe('THROW');
    expect(habitMove(given({ entry: 1000 }, '111234'), 'RECKLESS').type).toBe('THROW');
    expect(habitMove(given({}, '111234'), 'RECKLESS').type).toBe('BANK');
  });
});
