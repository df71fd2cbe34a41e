import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STANDARD } from '../../api/games/greed/house-rules.ts';
import { rules } from '../../api/games/greed/rules.ts';
import { diceLeft } from '../../api/games/greed/state.ts';
import { table, turn } from './positions.ts';
import { after, afterLeaving, anyGame, luck, refusalOf, seeded } from './table.ts';

const totals = (state) => state.seats.map(({ total }) => total);

describe('entering', () => {
  test('300 on the first throw enters; the points count and the turn goes on', () => {
    const then = turn(table(null, null), '333246');
    expect(then).toMatchObject({ turn: 0, turnPoints: 300, seats: [{ entered: true }, { entered: false }] });
    expect(diceLeft(then)).toBe(3);
  });

  test('250 does not, and the turn ends with nothing', () => {
    const then = turn(table(null, null), '115234');
    expect(then).toMatchObject({ turn: 1, turnPoints: 0, lastTurn: { ending: 'NOT_ENTERED' } });
    expect(then.seats[0]).toMatchObject({ total: 0, entered: false });
  });

  test('a player stays entered even if that same turn is lost', () => {
    expect(turn(table(null), '333246, 246, 523466')).toMatchObject({ turnPoints: 50, seats: [{ total: 0 }] });
  });
});

describe('a turn', () => {
  test('banking adds the points of all its throws and passes the dice', () => {
    const then = turn(table(500, 0), '123466, 55234, bank');
    expect([totals(then), then.turn, diceLeft(then)]).toEqual([[700, 0], 1, 6]);
  });

  test('dice from different throws never combine', () => {
    expect(turn(table(0), '112346, 1234').turnPoints).toBe(300);
  });

  test('there is no banking before the first throw', () => {
    expect(refusalOf(() => turn(table(500), 'bank'))).toEqual({
      code: 'ILLEGAL_MOVE',
      reason: 'NOTHING_TO_BANK',
    });
  });

  test("a throw that scores nothing loses the turn's points and leaves the total", () => {
    const then = turn(table(500, 0), '111234, 234');
    expect([totals(then), then.lastTurn]).toEqual([[500, 0], { seat: 0, ending: 'LOST', points: 1000 }]);
  });

  test('with no dice left it is banked by itself, and there is no fresh six', () => {
    const then = turn(table(0, 0), '222346, 155');
    expect([totals(then), then.turn]).toEqual([[400, 0], 1]);
  });

  test('the clock banks, or passes when there is nothing to bank', () => {
    const timedOut = (state) => after(rules, state, rules.onTimeout(state));
    expect(totals(timedOut(turn(table(0, 0), '123466')))).toEqual([100, 0]);
    expect(timedOut(table(0, 0))).toMatchObject({ turn: 1, lastTurn: { ending: 'PASSED' } });
  });
});

describe('the end', () => {
  test('reaching 3000 wins in the middle of a turn, with no last round', () => {
    const then = turn(table(2850, 2950), '123466, 52346');
    expect([totals(then), rules.outcome(then), rules.awaited(then)]).toEqual([
      [3000, 2950],
      { winner: 0 },
      null,
    ]);
  });

  test('six 1s win on the opening throw', () => {
    expect(turn(table(null, null), '111111').winner).toBe(0);
  });

  test("who leaves in turn keeps their total and loses the turn's points", () => {
    const then = afterLeaving(rules, turn(table(500, 0, 0), '111234'), 0);
    expect([totals(then), then.turn, then.turnPoints]).toEqual([[500, 0, 0], 1, 0]);
  });

  test('who leaves out of turn is skipped, and a single player plays on', () => {
    const given = afterLeaving(rules, turn(table(0, 0), '123466'), 1);
    expect(given).toMatchObject({ turn: 0, turnPoints: 100 });
    expect(rules.awaited(turn(given, 'bank')).seat).toBe(0);
  });
});

describe('in any game', () => {
  const always = (holds) =>
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 12 }), luck, (seats, stream) =>
        anyGame(rules, rules.initialState(seats, { houseRules: STANDARD }), stream).every(holds),
      ),
      { ...seeded, numRuns: 60 },
    );

  test("only the mover's total changes, and it never falls", () =>
    always(({ before, state }) =>
      totals(state).every((total, seat) =>
        seat === before.turn ? total >= totals(before)[seat] : total === totals(before)[seat],
      ),
    ));

  test('a throw uses exactly the dice that were left, and at least one', () =>
    always(({ before, command, events }) => {
      const drawn = events.flatMap(rules.drawn).length;
      return command.type === 'THROW' ? drawn === diceLeft(before) && drawn >= 1 : drawn === 0;
    }));

  test('the game is won exactly when the mover has 3000', () =>
    always(
      ({ before, state }) =>
        totals(state)[before.turn] + state.turnPoints >= 3000 === (state.winner !== null),
    ));

  test('nobody has points without having entered', () =>
    always(({ state }) => state.seats.every(({ total, entered }) => entered || total === 0)));
});
