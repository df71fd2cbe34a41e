import { describe, expect, test } from 'vitest';
import { STANDARD } from '../../api/games/twenty-one/house-rules.ts';
import { rules } from '../../api/games/twenty-one/rules.ts';
import { solve } from '../../api/games/twenty-one/solver.ts';
import { sumOf } from '../../api/games/twenty-one/state.ts';
import { TwentyOneStrategy } from '../../api/games/twenty-one/strategy.ts';
import { costOf } from '../../api/play/definition/strategy.ts';
import { hand, STAND, TAKE } from './positions.ts';
import { after, refusalOf } from './table.ts';

const strategy = new TwentyOneStrategy(solve());
const moves = (letters) => [...letters].map((letter) => (letter === 'T' ? 'TAKE_CARD' : 'STAND'));
const ownView = (state) => rules.view(state, { seats: [state.turn], revealed: false });

test('at equilibrium the first player wins with probability 0.484353', () => {
  expect(strategy.firstWins('RANDOM').toFixed(6)).toBe('0.484353');
});

test.each([
  ['TTTT', 14, '0.2970', '0.1905'],
  ['TTTT', 15, '0.1577', '0.1905'],
  ['TTTTS', 15, '0.1611', '0.0711'],
])('after %s with %i, taking wins %s and standing %s', (letters, sum, takeCard, stand) => {
  const odds = strategy.odds(moves(letters), sum, 'RANDOM');
  expect([odds.takeCard.toFixed(4), odds.stand.toFixed(4)]).toEqual([takeCard, stand]);
});

test('on the path of best play the first player takes up to 14 and the second up to 15', () => {
  for (const { seat, sum, best } of strategy.situations('RANDOM').filter(({ onPath }) => onPath)) {
    expect(best).toBe(sum <= 14 + seat ? 'TAKE_CARD' : 'STAND');
  }
});

describe.each([
  ['RANDOM', [6, 7, 8, 9, 10, 11]],
  ['DEALER', [6, 7, 8, 9, 10, 10, 10, 10, 11]],
])('with %s cards', (cardSource, pack) => {
  const value = strategy.firstWins(cardSource);

  /** The worlds that follow a move, each with its weight. */
  const sequels = ({ state, weight }, command) =>
    command.type === 'STAND'
      ? [{ state: after(rules, state, STAND), weight }]
      : pack.map((card) => ({ state: after(rules, state, TAKE, [card - 6]), weight: weight / pack.length }));

  /** What the best of all replies wins, found by search alone. `worlds` all look alike to the replier. */
  function bestReply(seat, opponent, worlds) {
    const { state } = worlds[0];
    const won = (next) => {
      const alike = new Map();
      let sum = 0;
      for (const world of next) {
        if (world.state.ties.length > 0) sum += world.weight * (seat === 0 ? value : 1 - value);
        else if (world.state.result) sum += world.state.result.winner === seat ? world.weight : 0;
        else {
          const seen = `${world.state.moves} ${world.state.hands[seat].cards}`;
          alike.set(seen, [...(alike.get(seen) ?? []), world]);
        }
      }
      return [...alike.values()].reduce((total, group) => total + bestReply(seat, opponent, group), sum);
    };
    if (state.turn !== seat)
      return won(merged(worlds.flatMap((world) => sequels(world, opponent(world.state)))));
    return Math.max(
      ...[TAKE, STAND].map((move) => won(merged(worlds.flatMap((world) => sequels(world, move))))),
    );
  }

  function merged(worlds) {
    const byState = new Map();
    for (const { state, weight } of worlds) {
      const key = `${state.moves} ${state.hands.map(({ cards }) => sumOf(cards))} ${state.ties.length}`;
      byState.set(key, { state, weight: weight + (byState.get(key)?.weight ?? 0) });
    }
    return [...byState.values()];
  }

  const gainAgainst = (style, seat) =>
    bestReply(seat, (state) => strategy.botMove({ ...ownView(state), cardSource }, style), [
      { state: hand(), weight: 1 },
    ]) - (seat === 0 ? value : 1 - value);

  test.each([0, 1])('the best reply from seat %i gains nothing against the equilibrium', (seat) => {
    expect(Math.abs(gainAgainst('PERFECT', seat))).toBeLessThan(1e-12);
  });

  test.each(['CAUTIOUS', 'RECKLESS'])('the same search does gain against the %s bot', (style) => {
    expect(gainAgainst(style, 0)).toBeGreaterThan(0.01);
  });
});

test("a dealer's pack busts 12 five times in nine, and random cards twice in six", () => {
  const view = ownView(hand('6, 6, 6, 6'));
  expect(strategy.advise(view).risk).toBeCloseTo(2 / 6, 12);
  expect(strategy.advise({ ...view, cardSource: 'DEALER' }).risk).toBeCloseTo(5 / 9, 12);
});

test('an opponent who stood on one card, as best play never does, may hold any card', () => {
  const tie = 1 - strategy.firstWins('RANDOM');
  expect(strategy.odds(moves('TTS'), 8, 'RANDOM').stand).toBeCloseTo(2 / 6 + tie / 6, 12);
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
  expect(strategy.prospects(after(rules, start, TAKE))[0]).toBeCloseTo(strategy.firstWins('DEALER'), 12);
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
  expect(refusalOf(() => strategy.odds(moves(letters), sum, 'RANDOM'))).toMatchObject({
    code: 'BAD_INPUT',
    reason,
  });
});
