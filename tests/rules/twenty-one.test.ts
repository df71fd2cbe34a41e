import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STANDARD } from '../../api/games/twenty-one/house-rules.ts';
import { rules } from '../../api/games/twenty-one/rules.ts';
import { sumOf } from '../../api/games/twenty-one/state.ts';
import { hand, STAND, TAKE } from './positions.ts';
import { after, afterLeaving, anyGame, luck, refusalOf, seeded } from './table.ts';

const sums = (state) => state.hands.map(({ cards }) => sumOf(cards));
const eyes = (...seats) => ({ seats, revealed: false });

describe('a hand', () => {
  test('the first seat begins, and the two take turns', () => {
    expect(['', '7', '7, 9'].map((moves) => rules.awaited(hand(moves)).seat)).toEqual([0, 1, 0]);
    expect(sums(hand('7, 9, 11'))).toEqual([18, 9]);
  });

  test('after one player stands, the other goes on alone', () => {
    expect(['stand', 'stand, 6', 'stand, 6, 6'].map((moves) => hand(moves).turn)).toEqual([1, 1, 1]);
    expect(hand('6, stand, 6').turn).toBe(0);
  });

  test.each([
    ['11, 6, 11', 1, 'BUST'],
    ['6, 11, 6, 11', 0, 'BUST'],
    ['stand, 8, 7, 7', 0, 'BUST'],
    ['10, 9, 10, 10, stand, stand', 0, 'HIGHER_SUM'],
    ['stand, 6, stand', 1, 'HIGHER_SUM'],
  ])('%s is won by seat %i: %s', (moves, winner, ending) => {
    expect(rules.outcome(hand(moves))).toEqual({ winner, ending });
    expect(rules.awaited(hand(moves))).toBeNull();
  });

  test('exactly 21 wins nothing until the player stands, and can still be thrown away', () => {
    const given = hand('11, stand, 10');
    expect(rules.awaited(given)).toEqual({ seat: 0, from: 'player' });
    expect(hand('stand', given).result.winner).toBe(0);
    expect(hand('6', given).result.winner).toBe(1);
  });

  test('equal sums start a new hand in the same game, first seat first', () => {
    const then = hand('10, 9, 8, 9, stand, stand');
    expect(then).toMatchObject({ turn: 0, moves: [], result: null });
    expect(sums(then)).toEqual([0, 0]);
    expect(then.ties.map((hands) => sums({ hands }))).toEqual([[18, 18]]);
  });

  test('the 100th tie abandons the game', () => {
    const given = hand('stand, stand, '.repeat(99));
    expect(given.result).toBeNull();
    expect(hand('stand, stand', given).result).toEqual({ winner: null, ending: 'TOO_MANY_TIES' });
  });

  test('leaving loses, in turn or not', () => {
    expect([0, 1].map((seat) => afterLeaving(rules, hand('10'), seat).result.winner)).toEqual([1, 0]);
  });
});

describe('with a dealer', () => {
  const start = rules.initialState(2, { houseRules: STANDARD, cardSource: 'DEALER' });
  const waiting = after(rules, start, TAKE);

  test('taking a card waits for the dealer, whose entry passes the turn', () => {
    expect(rules.awaited(waiting)).toEqual({ seat: 0, from: 'dealer' });
    const then = after(rules, waiting, { type: 'DEAL_CARD', points: 10 });
    expect([sums(then), rules.awaited(then)]).toEqual([[10, 0], { seat: 1, from: 'player' }]);
  });

  test('the player cannot move while waiting, and the dealer cannot deal unasked', () => {
    expect(refusalOf(() => after(rules, waiting, STAND)).reason).toBe('CARD_AWAITED');
    expect(refusalOf(() => after(rules, start, { type: 'DEAL_CARD', points: 6 })).reason).toBe(
      'NO_CARD_AWAITED',
    );
  });

  test.each([5, 12, 6.5, -7])('there is no card of %d points', (points) => {
    expect(rules.malformed({ type: 'DEAL_CARD', points }).code).toBe('BAD_INPUT');
  });

  test('the clock stands for a player and draws for a dealer', () => {
    expect(rules.onTimeout(start)).toEqual(STAND);
    expect(sums(after(rules, waiting, rules.onTimeout(waiting), [3]))).toEqual([9, 0]);
  });

  test('leaving loses while a card is awaited too', () => {
    expect(afterLeaving(rules, waiting, 0)).toMatchObject({ awaitingDealer: false, result: { winner: 1 } });
  });
});

describe('the secret', () => {
  test("two hands that differ only in the opponent's cards look the same to me and to onlookers", () => {
    const [low, high] = [hand('7, 6, 8, 6'), hand('7, 11, 8, 10')];
    expect(rules.view(low, eyes(0))).toEqual(rules.view(high, eyes(0)));
    expect(rules.view(low, eyes())).toEqual(rules.view(high, eyes()));
    expect(rules.view(low, eyes(1)).hands[1].score).toBe(12);
  });

  test('a tied hand is shown to all, and the next is hidden again', () => {
    const view = rules.view(hand('9, 9, stand, stand, 10'), eyes());
    expect(view.ties[0].map(({ cards }) => cards)).toEqual([[9], [9]]);
    expect(view.hands[0]).toEqual({ cards: null, courts: null, score: null, cardCount: 1, standing: false });
  });
});

describe.each(['RANDOM', 'DEALER'])('in any game with %s cards', (cardSource) => {
  const always = (holds) =>
    fc.assert(
      fc.property(luck, (stream) =>
        holds(anyGame(rules, rules.initialState(2, { houseRules: STANDARD, cardSource }), stream)),
      ),
      seeded,
    );

  test('whoever has stood never moves again in that hand', () =>
    always((steps) => steps.every(({ before }) => !before.hands[before.turn].standing)));

  test('no game goes on with a sum over 21', () =>
    always((steps) => steps.every(({ before }) => Math.max(...sums(before)) <= 21)));

  test('the winner has not bust, and has the higher sum unless the loser has', () =>
    always((steps) => {
      const { state } = steps.at(-1);
      if (state.result?.winner == null) return state.ties.length > 0;
      const [won, lost] = state.result.winner === 0 ? sums(state) : sums(state).reverse();
      return won <= 21 && (lost > 21 || won > lost);
    }));

  test("no view holds another seat's open cards", () =>
    always((steps) =>
      steps.every(({ before }) =>
        [0, 1].every((seat) => {
          const { cards, score } = rules.view(before, eyes(seat)).hands[1 - seat];
          return cards === null && score === null;
        }),
      ),
    ));
});
