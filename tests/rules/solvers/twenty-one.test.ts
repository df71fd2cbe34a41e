import { expect, test } from 'vitest';
import { STANDARD } from '../../../api/games/twenty-one/house-rules.ts';
import { rules } from '../../../api/games/twenty-one/rules.ts';
import { solve } from '../../../api/games/twenty-one/solver/solve.ts';
import { TwentyOneStrategy } from '../../../api/games/twenty-one/strategy.ts';
import { costOf } from '../../../api/play/definition/strategy.ts';
import { hand, TAKE } from '../positions.ts';
import { after, refusalOf } from '../table.ts';

const strategy = new TwentyOneStrategy(STANDARD, solve(STANDARD));
const random = strategy.with('RANDOM');
const moves = (letters) => [...letters].map((letter) => (letter === 'T' ? 'TAKE_CARD' : 'STAND'));
const ownView = (state) => rules.view(state, { seats: [state.turn], revealed: false });

test('at equilibrium the first player wins with probability 0.484353', () => {
  expect(strategy.summary('RANDOM').firstWins.toFixed(6)).toBe('0.484353');
});

test.each([
  ['TTTT', 14, '0.2970', '0.1905'],
  ['TTTT', 15, '0.1577', '0.1905'],
  ['TTTTS', 15, '0.1611', '0.0711'],
])('after %s with %i, taking wins %s and standing %s', (letters, sum, takeCard, stand) => {
  const odds = random.odds(moves(letters), sum);
  expect([odds.takeCard.toFixed(4), odds.stand.toFixed(4)]).toEqual([takeCard, stand]);
});

test('on the path of best play the first player takes up to 14 and the second up to 15', () => {
  for (const { seat, sum, best } of random.situations().filter(({ onPath }) => onPath)) {
    expect(best).toBe(sum <= 14 + seat ? 'TAKE_CARD' : 'STAND');
  }
});

test("a dealer's pack busts 12 five times in nine, and random cards twice in six", () => {
  const view = ownView(hand('6, 6, 6, 6'));
  expect(strategy.advise(view).risk).toBeCloseTo(2 / 6, 12);
  expect(strategy.advise({ ...view, cardSource: 'DEALER' }).risk).toBeCloseTo(5 / 9, 12);
});

test('an opponent who stood on one card, as best play never does, may hold any card', () => {
  const tie = 1 - strategy.summary('RANDOM').firstWins;
  expect(random.odds(moves('TTS'), 8).stand).toBeCloseTo(2 / 6 + tie / 6, 12);
});

test('where both moves are worth the same, best play stands and neither is a mistake', () => {
  const advice = strategy.advise(ownView(hand('6, 8, 6, 8, 6')));
  expect([advice.best, costOf(advice, 'TAKE_CARD'), costOf(advice, 'STAND')]).toEqual(['STAND', 0, 0]);
});

test("advice does not change with the opponent's cards, and needs the mover's own view", () => {
  expect(strategy.advise(ownView(hand('7, 6, 7, 6')))).toEqual(
    strategy.advise(ownView(hand('7, 11, 7, 10'))),
  );
  expect(() => strategy.advise(rules.view(hand('7'), { seats: [0], revealed: false }))).toThrow(
    /not the view/,
  );
});

test('with both hands face up, a card is worth the average of what it may be', () => {
  const start = rules.initialState(2, { houseRules: STANDARD, cardSource: 'DEALER' });
  expect(strategy.prospects(after(rules, start, TAKE))[0]).toBeCloseTo(
    strategy.summary('DEALER').firstWins,
    12,
  );
  expect(strategy.prospects(hand('11, 6, 11'))).toEqual([0, 1]);
});

test.each([
  ['', 6, 'SUM_OUT_OF_RANGE'],
  ['TT', 12, 'SUM_OUT_OF_RANGE'],
  ['TTTT', 11, 'SUM_OUT_OF_RANGE'],
  ['TTTT', 22, 'SUM_OUT_OF_RANGE'],
  ['TTTT', -1, 'SUM_OUT_OF_RANGE'],
  ['SS', 0, 'HAND_OVER'],
  ['TTTTTTT', 18, 'HAND_OVER'],
])('after "%s" a sum of %i is refused: %s', (letters, sum, reason) => {
  expect(refusalOf(() => random.odds(moves(letters), sum))).toMatchObject({
    code: 'BAD_INPUT',
    reason,
  });
});
