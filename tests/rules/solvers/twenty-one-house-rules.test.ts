import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STANDARD } from '../../../api/games/twenty-one/house-rules.ts';
import { twentyOne } from '../../../api/games/twenty-one/index.ts';
import { rules } from '../../../api/games/twenty-one/rules.ts';
import { solve } from '../../../api/games/twenty-one/solver/solve.ts';
import { habitMove, TwentyOneStrategy } from '../../../api/games/twenty-one/strategy.ts';
import { costOf } from '../../../api/play/definition/strategy.ts';
import { anyOptions } from '../any-options.ts';
import { hand } from '../positions.ts';
import { anyGame, luck, refusalOf, seeded } from '../table.ts';
import { bestReply } from './best-reply.ts';

const SMALL_CARDS = { lowestCard: 1, highestCard: 6, limit: 12 };
const optionsWith = (changes, cardSource = 'RANDOM') => ({
  houseRules: { ...STANDARD, ...changes },
  cardSource,
});
const solvedFor = ({ houseRules }) => new TwentyOneStrategy(houseRules, solve(houseRules));
const ownView = (state) => rules.view(state, { seats: [state.turn], revealed: false });
const moves = (letters) => [...letters].map((letter) => (letter === 'T' ? 'TAKE_CARD' : 'STAND'));

/** What the best reply from each seat wins beyond that seat's share. */
function gains(
  options,
  strategy = solvedFor(options),
  takeChance = (view) => strategy.advise(view).options[0].chance,
) {
  const { firstWins } = strategy.summary(options.cardSource);
  return [firstWins, 1 - firstWins].map((share, seat) =>
    Math.abs(bestReply(options, seat, takeChance) - share),
  );
}

test.each([
  [{ openHands: true }, '0.496908', false],
  [{ ties: 'SECOND_WINS' }, '0.433921', false],
  [{ limit: 18 }, '0.457308', false],
  [{ limit: 23 }, '0.473342', true],
  [{ lowestCard: 2 }, '0.47744', true],
  [SMALL_CARDS, '0.48207', true],
  [{ lowestCard: 1, highestCard: 6 }, '0.48724', true],
])('with %j the first player wins %s, and mixing is %s', (changes, figure, mixing) => {
  const { firstWins, mixes } = solvedFor(optionsWith(changes)).summary('RANDOM');
  expect([firstWins.toFixed(figure.length - 2), mixes]).toEqual([figure, mixing]);
});

describe('the best reply', () => {
  test.each(['RANDOM', 'DEALER'])('gains nothing in the standard game with %s cards', (cardSource) => {
    expect(Math.max(...gains(optionsWith({}, cardSource)))).toBeLessThan(1e-12);
  });

  test('gains under 1e-4 with any rules', { timeout: 120_000 }, () => {
    // The search takes many seconds where a hand can hold dozens of cards.
    const searchable = anyOptions(twentyOne).filter(
      ({ houseRules }) => houseRules.limit / houseRules.lowestCard <= 10,
    );
    const corners = [
      { limit: 10, lowestCard: 1, highestCard: 2, ties: 'FIRST_WINS' },
      { limit: 10, lowestCard: 9, highestCard: 10 },
      { limit: 10, lowestCard: 1, highestCard: 10, openHands: true },
      SMALL_CARDS,
    ].map((changes) => [optionsWith(changes)]);
    fc.assert(
      fc.property(searchable, (options) => Math.max(...gains(options)) < 1e-4),
      { ...seeded, numRuns: 20, examples: [...corners, [optionsWith({ limit: 31 }, 'DEALER')]] },
    );
  });

  test('does gain against either habit, and against best play that never bluffs', () => {
    const options = optionsWith(SMALL_CARDS);
    const strategy = solvedFor(options);
    const pure = [
      ...['CAUTIOUS', 'RECKLESS'].map((habit) => (view) => habitMove(view, habit).type),
      (view) => strategy.advise(view).best,
    ];
    for (const move of pure)
      expect(
        Math.max(...gains(options, strategy, (view) => Number(move(view) === 'TAKE_CARD'))),
      ).toBeGreaterThan(1e-3);
  });
});

describe('with small cards', () => {
  const options = optionsWith(SMALL_CARDS);
  const strategy = solvedFor(options);
  const situations = strategy.with('RANDOM').situations();

  test('the solution is the same every time', () => {
    expect(solve(options.houseRules)).toEqual(solve(options.houseRules));
  });

  test('in every position, on the path or off it, best play makes no move that is worth less', () => {
    for (const { takeCard, stand, takeChance } of situations)
      expect(Math.max(takeCard, stand) - takeChance * takeCard - (1 - takeChance) * stand).toBeLessThan(1e-6);
  });

  test('an opponent who stood on one card may hold any card', () => {
    const tie = 1 - strategy.summary('RANDOM').firstWins;
    expect(strategy.with('RANDOM').odds(moves('TTS'), 3).stand).toBeCloseTo(2 / 6 + tie / 6, 12);
  });

  test('a move made one time in a hundred is no mistake, and a rarer one can be', () => {
    const advice = (chance) => ({
      measure: 'WIN_CHANCE',
      best: 'STAND',
      options: [
        { action: 'TAKE_CARD', value: 0.25, chance },
        { action: 'STAND', value: 0.5, chance: 1 - chance },
      ],
    });
    expect([0.01, 0.009].map((chance) => costOf(advice(chance), 'TAKE_CARD'))).toEqual([0, 0.25]);
  });

  test('a chart of distinct positions leaves out repeats, and nothing else', () => {
    const choice = ({ stage, seat, sum, takeChance, onPath }) =>
      `${stage} ${seat} ${sum} ${takeChance} ${onPath}`;
    expect(strategy.with('RANDOM').situations(true).map(choice).sort()).toEqual(
      [...new Set(situations.map(choice))].sort(),
    );
  });
});

test("with open hands, advice follows the opponent's sum, and odds ask for it", () => {
  const options = optionsWith({ openHands: true });
  const strategy = solvedFor(options);
  const best = (played) => strategy.advise(ownView(hand(played, rules.initialState(2, options)))).best;
  expect([best('6, 7, 6, 7, stand'), best('8, 7, 8, 7, stand')]).toEqual(['STAND', 'TAKE_CARD']);
  expect(refusalOf(() => strategy.with('RANDOM').odds(moves('TTTT'), 14))).toMatchObject({
    field: 'opponentScore',
    min: 12,
    max: 21,
  });
});

test('in any game, every choice has advice and the chances stay between 0 and 1', () => {
  const quick = anyOptions(twentyOne).filter(({ houseRules }) => houseRules.lowestCard > 2);
  fc.assert(
    fc.property(quick, luck, (options, stream) => {
      const strategy = solvedFor(options);
      for (const { state } of anyGame(rules, rules.initialState(2, options), stream)) {
        const values = strategy.advise(ownView(state))?.options.map(({ value }) => value) ?? [];
        expect(values).toHaveLength(rules.awaited(state)?.from === 'player' ? 2 : 0);
        for (const chance of [...values, ...strategy.prospects(state)])
          expect(Math.abs(chance - 0.5)).toBeLessThan(0.5 + 1e-12);
      }
    }),
    { ...seeded, numRuns: 30 },
  );
});

test.each([
  [{}, 10, 17],
  [SMALL_CARDS, 6, 10],
  [{ limit: 31, lowestCard: 1, highestCard: 2 }, 29, 30],
  [{ limit: 10, lowestCard: 9, highestCard: 10 }, 0, 5],
])('with %j the cautious bot takes up to %i and the reckless one up to %i', (changes, ...sums) => {
  const { houseRules } = optionsWith(changes);
  const takesUpTo = (habit) =>
    [...Array(houseRules.limit + 1).keys()].findLast(
      (score) => habitMove({ houseRules, turn: 0, hands: [{ score }] }, habit).type === 'TAKE_CARD',
    );
  expect(['CAUTIOUS', 'RECKLESS'].map(takesUpTo)).toEqual(sums);
});
