import { describe, expect, test } from 'vitest';
import { LENS } from '../../api/games/greed/facts.ts';
import { STANDARD as GREED } from '../../api/games/greed/house-rules.ts';
import { diceLeft } from '../../api/games/greed/state.ts';
import { STANDARD } from '../../api/games/twenty-one/house-rules.ts';
import { rules } from '../../api/games/twenty-one/rules.ts';
import { drawFace } from '../../api/play/definition/chance.ts';
import { drawsFrom } from '../../api/play/table/draws.ts';
import { drawOf } from '../support/actors/seeds.ts';
import { hand, table, turn } from './positions.ts';

describe('Twenty-one', () => {
  const by = (changes, moves) =>
    hand(moves, rules.initialState(2, { cardSource: 'RANDOM', houseRules: { ...STANDARD, ...changes } }));
  const SMALL = { lowestCard: 1, highestCard: 6, limit: 12 };

  test('a sum on the limit plays on, and one over it loses', () => {
    expect(by(SMALL, '6 1 6').result).toBeNull();
    expect(by(SMALL, '6 1 6 1 1').result).toEqual({ winner: 1, ending: 'BUST' });
    expect(by({ limit: 31 }, '11 6 11 6 9').result).toBeNull();
  });

  test.for([
    ['FIRST_WINS', 0],
    ['SECOND_WINS', 1],
  ])('with %s, equal sums end the game and unequal ones are as ever', ([ties, winner]) => {
    expect(by({ ties }, '9 9 stand stand')).toMatchObject({
      ties: [],
      result: { winner, ending: 'TIE_RULE' },
    });
    expect(by({ ties }, '9 8 stand stand').result).toEqual({ winner: 0, ending: 'HIGHER_SUM' });
  });

  test('open hands are in the view of someone with no seat', () => {
    const seen = (changes) => rules.view(by(changes, '9 8'), { seats: [], revealed: false }).hands;
    expect(seen({ openHands: true })).toMatchObject([{ cards: [9] }, { score: 8 }]);
    expect(seen({})).toMatchObject([{ cards: null }, { score: null }]);
  });
});

describe('Greed', () => {
  const by = (changes, totals, moves) =>
    turn({ ...table(...totals), houseRules: { ...GREED, ...changes } }, moves);

  test('the goal wins on the spot, and only the goal', () => {
    expect(by({ goal: 1000 }, [900, 0], '123466').winner).toBe(0);
    expect(by({ goal: 10_000 }, [2900, 0], '123466').winner).toBeNull();
  });

  test('with no entry any scoring throw enters, but one that scores nothing does not', () => {
    expect(by({ entry: 0 }, [null, null], '523466')).toMatchObject({
      turnPoints: 50,
      seats: [{ entered: true }, {}],
    });
    expect(by({ entry: 0 }, [null, null], '223466')).toMatchObject({
      turn: 1,
      seats: [{ entered: false }, {}],
    });
    expect(by({ entry: 1000 }, [null, null], '666155').lastTurn.ending).toBe('NOT_ENTERED');
  });

  test("fresh dice offer all six again, with the turn's points still at stake", () => {
    const fresh = (moves) => by({ freshDice: true }, [100, 0], `222346 155 ${moves}`);
    expect(fresh('')).toMatchObject({ turn: 0, turnPoints: 400 });
    expect(diceLeft(fresh(''))).toBe(6);
    expect(fresh('123466')).toMatchObject({ turnPoints: 500, setAside: [1] });
    expect(fresh('bank').seats[0].total).toBe(500);
    expect(fresh('223466')).toMatchObject({ turn: 1, seats: [{ total: 100 }, {}] });
  });

  test("the debrief's last band moves with the goal", () => {
    const lastBand = (goal) => LENS.axes({ ...GREED, goal })[0].openFrom;
    expect([1000, 3000, 10_000].map(lastBand)).toEqual([500, 800, 1500]);
  });
});

test.for([2, 3, 5, 6, 7, 10, 11])('a draw among %i values follows the published formula', (count) => {
  const seed = 'ab'.repeat(32);
  const draw = drawsFrom(seed, 0);
  const numbers = Array.from({ length: 500 }, (_, n) => n);
  expect(numbers.map(() => draw(count))).toEqual(numbers.map((n) => drawOf(seed, n, count)));
});

test('a face answers to as many values of a draw as it has weight', () => {
  const faces = [
    { face: 7, weight: 1 },
    { face: 10, weight: 3 },
    { face: 11, weight: 1 },
  ];
  expect([0, 1, 2, 3, 4].map((value) => drawFace(faces, () => value))).toEqual([7, 10, 10, 10, 11]);
});
